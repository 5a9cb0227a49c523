import { Truck } from "lucide";
import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { issueWith } from "../../api/problem";
import { useQuery } from "../../api/query";
import { canWrite } from "../../api/session";
import { type Postage, PriceService } from "../../gen/tantalus/v1/prices_pb";
import type { Target } from "../../gen/tantalus/v1/targets_pb";
import { typedAmount, typedNumber } from "../../lib/format";
import { common } from "../../lib/strings";
import { inCurrency, verdictWords } from "../../parts/price-verdict";
import { Button } from "../../ui/button";
import { Form, TextField } from "../../ui/fields";
import { Badge } from "../../ui/icon";
import { FormProblem } from "../../ui/page";
import { Row, Rows } from "../../ui/rows";
import { Sheet } from "../../ui/sheet";
import { t } from "./strings";

export default function ShopPostage({ target }: { target: Target }) {
  const [asking, setAsking] = useState(false);
  const pricing = useQuery(PriceService.method.getPricing, {}).data?.pricing;
  if (!target.lastPrice) return null;
  const terms = pricing?.postage.find(({ shop }) => `.${target.host}`.endsWith(`.${shop}`));
  return (
    <>
      <Rows>
        <Row
          start={<Badge icon={Truck} />}
          title={t.setPostage}
          detail={target.delivered?.sum ?? verdictWords.postageUnknown}
          onClick={canWrite() && pricing ? () => setAsking(true) : undefined}
        />
      </Rows>
      {asking && <PostageSheet target={target} terms={terms} onClose={() => setAsking(false)} />}
    </>
  );
}

function PostageSheet({ target, terms, onClose }: { target: Target; terms?: Postage; onClose: () => void }) {
  const currency = terms?.currency || target.lastCurrency;
  const [amount, setAmount] = useState(typedAmount(terms?.amount));
  const [freeAbove, setFreeAbove] = useState(typedAmount(terms?.freeAbove));
  const [share, setShare] = useState(terms?.importPct ? typedNumber(terms.importPct) : "");
  const importPct = Number(share.replace(",", ".").replace("%", ""));
  const save = useSubmit(async () => {
    await call(PriceService.method.setPostage, {
      shop: target.url,
      amount: inCurrency(amount, currency),
      freeAbove: inCurrency(freeAbove, currency),
      importPct,
    });
    onClose();
  });
  return (
    <Sheet title={t.setPostage} onClose={onClose}>
      <Form onSubmit={() => Number.isNaN(importPct) || save.run()}>
        <TextField
          label={`${t.postage} (${currency})`}
          hint={t.postageHint}
          kind="amount"
          value={amount}
          error={issueWith(save.problem, "amount")}
          onInput={setAmount}
        />
        <TextField
          label={t.freeAbove}
          kind="amount"
          value={freeAbove}
          error={issueWith(save.problem, "free_above")}
          onInput={setFreeAbove}
        />
        <TextField
          label={t.importPct}
          kind="amount"
          value={share}
          error={Number.isNaN(importPct) ? t.notPercent : issueWith(save.problem, "import_pct")}
          onInput={setShare}
        />
        <FormProblem problem={save.problem} fields={["amount", "free_above", "import_pct"]} />
        <Button kind="primary" busy={save.busy}>
          {common.save}
        </Button>
      </Form>
    </Sheet>
  );
}
