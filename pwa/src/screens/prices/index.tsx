import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { issueWith } from "../../api/problem";
import { useQuery } from "../../api/query";
import { PriceService, type Pricing } from "../../gen/tantalus/v1/prices_pb";
import { day, sentence } from "../../lib/format";
import { common } from "../../lib/strings";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/feedback";
import { Form, TextField } from "../../ui/fields";
import { FormProblem, Loaded, Page } from "../../ui/page";
import { Editable } from "../../ui/rights";
import { toast } from "../../ui/toast";
import { Digest } from "./digest";
import { PostageList } from "./postage";
import { t } from "./strings";

const { getPricing, setCurrency } = PriceService.method;

export default function Prices() {
  const query = useQuery(getPricing, {});
  return (
    <Page title={t.title} parent="/settings">
      <Editable>
        <Loaded query={query}>
          {({ pricing }) =>
            pricing && (
              <>
                <Currency pricing={pricing} />
                <PostageList listed={pricing.postage} />
              </>
            )
          }
        </Loaded>
        <Digest />
      </Editable>
    </Page>
  );
}

function Currency({ pricing }: { pricing: Pricing }) {
  const [typed, setTyped] = useState<string>();
  const save = useSubmit(async () => {
    await call(setCurrency, { currency: typed ?? pricing.currency });
    setTyped(undefined);
    toast(common.saved);
  });
  return (
    <Form class="card padded stack" onSubmit={save.run}>
      <TextField
        label={t.currency}
        hint={t.currencyHint}
        kind="code"
        maxLength={10}
        value={typed ?? pricing.currency}
        error={issueWith(save.problem, "currency")}
        onInput={setTyped}
      />
      {pricing.ratesDay && <p class="soft">{t.ratesOf({ day: day(pricing.ratesDay) })}</p>}
      {pricing.ratesProblem && <Notice>{sentence(pricing.ratesProblem)}</Notice>}
      <FormProblem problem={save.problem} fields={["currency"]} />
      {typed !== undefined && (
        <Button kind="primary" busy={save.busy}>
          {common.save}
        </Button>
      )}
    </Form>
  );
}
