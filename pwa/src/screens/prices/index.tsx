import { useState } from "preact/hooks";
import { useAction, useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { issueWith } from "../../api/problem";
import { useQuery } from "../../api/query";
import { DigestEvery, PriceService, type Pricing } from "../../gen/tantalus/v1/prices_pb";
import { day, sentence } from "../../lib/format";
import { common } from "../../lib/strings";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/feedback";
import { Form, OneOf, TextField } from "../../ui/fields";
import { FormProblem, Loaded, Page } from "../../ui/page";
import { Editable } from "../../ui/rights";
import { Section } from "../../ui/rows";
import { toast } from "../../ui/toast";
import { t } from "./strings";

const { getPricing, setCurrency, getDigest, setDigest } = PriceService.method;

export default function Prices() {
  const query = useQuery(getPricing, {});
  return (
    <Page title={t.title} parent="/settings">
      <Editable>
        <Loaded query={query}>{({ pricing }) => pricing && <Currency pricing={pricing} />}</Loaded>
        <Digest />
      </Editable>
    </Page>
  );
}

function Currency({ pricing }: { pricing: Pricing }) {
  const [typed, setTyped] = useState<string>();
  const save = useSubmit(async () => {
    await call(setCurrency, { currency: typed ?? pricing.currency });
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
      <Button busy={save.busy}>{common.save}</Button>
    </Form>
  );
}

function Digest() {
  const { data } = useQuery(getDigest, {});
  const choose = useAction((every: DigestEvery) => call(setDigest, { every }));
  if (!data) return null;
  return (
    <Section title={t.digest} note={t.digestHint}>
      <div class="card padded stack">
        <OneOf
          label={t.often}
          hideLabel
          segmented
          options={[
            { value: DigestEvery.OFF, label: t.off },
            { value: DigestEvery.DAILY, label: t.daily },
            { value: DigestEvery.WEEKLY, label: t.weekly },
          ]}
          value={data.every}
          onChange={choose.run}
        />
        <p class="as-typed">{data.lines.join("\n") || t.nothing}</p>
      </div>
    </Section>
  );
}
