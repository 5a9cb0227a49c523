import { Truck } from "lucide";
import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { issueWith } from "../../api/problem";
import { useQuery } from "../../api/query";
import { canWrite } from "../../api/session";
import { type Postage, PriceService } from "../../gen/tantalus/v1/prices_pb";
import type { Target } from "../../gen/tantalus/v1/targets_pb";
import { dotted, money, percent, typedAmount, typedNumber } from "../../lib/format";
import { common } from "../../lib/strings";
import { inCurrency, verdictWords } from "../../parts/price-verdict";
import { Button } from "../../ui/button";
import { Form, TextField } from "../../ui/fields";
import { Badge } from "../../ui/icon";
import { FormProblem } from "../../ui/page";
import { Row, Rows, Section } from "../../ui/rows";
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
      {asking && (
        <PostageSheet
          shop={target.url}
          currency={terms?.currency || target.lastCurrency}
          terms={terms}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function PostageList({ listed }: { listed: readonly Postage[] }) {
  const [open, setOpen] = useState<Postage>();
  return (
    <Section title={t.setPostage} note={t.postageWhere}>
      {listed.length > 0 && (
        <Rows>
          {listed.map((terms) => (
            <Row
              key={terms.shop}
              start={<Badge icon={Truck} />}
              title={terms.shop}
              detail={dotted(
                terms.amount && money(terms.amount, terms.currency),
                terms.freeAbove && t.freeFrom({ price: money(terms.freeAbove, terms.currency, { brief: true }) }),
                terms.importPct > 0 && t.importShare({ percent: percent(terms.importPct / 100) }),
              )}
              onClick={canWrite() ? () => setOpen(terms) : undefined}
            />
          ))}
        </Rows>
      )}
      {open && (
        <PostageSheet shop={open.shop} currency={open.currency} terms={open} onClose={() => setOpen(undefined)} />
      )}
    </Section>
  );
}

interface PostageSheetProps {
  shop: string;
  /** Empty for that of the shop's pages. */
  currency: string;
  terms?: Postage;
  onClose: () => void;
}

function PostageSheet({ shop, currency, terms, onClose }: PostageSheetProps) {
  const withCurrency = (label: string) => (currency ? `${label} (${currency})` : label);
  const [amount, setAmount] = useState(typedAmount(terms?.amount));
  const [freeAbove, setFreeAbove] = useState(typedAmount(terms?.freeAbove));
  const [share, setShare] = useState(terms?.importPct ? typedNumber(terms.importPct) : "");
  const importPct = Number(share.replace(",", ".").replace("%", ""));
  const save = useSubmit(async () => {
    await call(PriceService.method.setPostage, {
      shop,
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
          label={withCurrency(t.postage)}
          hint={t.postageHint}
          kind="amount"
          value={amount}
          error={issueWith(save.problem, "amount")}
          onInput={setAmount}
        />
        <TextField
          label={withCurrency(t.freeAbove)}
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
