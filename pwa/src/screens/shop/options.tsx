import { useState } from "preact/hooks";
import { useAction, useOnce, useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { issueWith } from "../../api/problem";
import { useQuery } from "../../api/query";
import { SellerPolicy, type Target, TargetService, TargetStatus } from "../../gen/tantalus/v1/targets_pb";
import { WatcherService } from "../../gen/tantalus/v1/watchers_pb";
import { money, sentence } from "../../lib/format";
import { back } from "../../lib/router";
import { common } from "../../lib/strings";
import { reread } from "../../parts/answers";
import { LimitSheet } from "../../parts/limit-sheet";
import { sizeText } from "../../parts/unit-price";
import { ANY_VARIANT, Variants, variantWords } from "../../parts/variants";
import { Button } from "../../ui/button";
import { Confirm } from "../../ui/confirm";
import { Notice } from "../../ui/feedback";
import { Form, TextField } from "../../ui/fields";
import { FormProblem, Loaded } from "../../ui/page";
import { Row, Rows, Section, SwitchRow } from "../../ui/rows";
import { Sheet } from "../../ui/sheet";
import { t } from "./strings";

const { updateTarget, deleteTarget, inspectUrl } = TargetService.method;

export function Options({ target }: { target: Target }) {
  const [sheet, setSheet] = useState<"variant" | "size" | "limit" | "remove">();
  const close = () => setSheet(undefined);
  const targetId = target.id;
  const product = useQuery(WatcherService.method.getWatcher, { watcherId: target.watcherId }).data?.detail?.watcher;
  const keepChecking = useAction((on: boolean) =>
    call(updateTarget, { targetId, status: on ? TargetStatus.ACTIVE : TargetStatus.PAUSED }),
  );
  const admitSellers = useAction((on: boolean) =>
    reread(target, {
      settings: { sellerPolicy: on ? SellerPolicy.RETAIL_PLUS_MARKETPLACE : SellerPolicy.RETAIL_ONLY },
    }),
  );
  const saveLimit = (priceThreshold?: string) =>
    call(updateTarget, { targetId, settings: { priceThreshold }, clear: priceThreshold ? [] : ["price_threshold"] });
  async function remove() {
    await call(deleteTarget, { id: targetId, confirm: true });
    back(`/product/${target.watcherId}`);
  }
  return (
    <Section title={t.options}>
      <Rows>
        <SwitchRow
          title={t.watching}
          detail={product?.enabled === false && t.productPaused}
          on={target.status !== TargetStatus.PAUSED}
          disabled={product?.enabled === false}
          onChange={keepChecking.run}
        />
        <SwitchRow
          title={t.thirdParties}
          on={target.sellerPolicy !== SellerPolicy.RETAIL_ONLY}
          onChange={admitSellers.run}
        />
        <Row
          title={variantWords.variant}
          detail={target.variant === ANY_VARIANT ? variantWords.any : target.variant || t.fromLink}
          onClick={() => setSheet("variant")}
        />
        <Row
          title={t.size}
          detail={target.size || (target.unitPrice ? sizeText(target.unitPrice.size, target.unitPrice.unit) : t.noSize)}
          onClick={() => setSheet("size")}
        />
        <Row
          title={t.ownLimit}
          detail={target.priceThreshold ? money(target.priceThreshold, target.lastCurrency) : t.sharedLimit}
          onClick={() => setSheet("limit")}
        />
      </Rows>
      <Button kind="danger" onClick={() => setSheet("remove")}>
        {t.remove}
      </Button>
      {sheet === "variant" && <VariantSheet target={target} onClose={close} />}
      {sheet === "size" && <SizeSheet target={target} onClose={close} />}
      {sheet === "limit" && (
        <LimitSheet
          limit={target.priceThreshold}
          currency={target.lastCurrency}
          hint={t.ownLimitHint}
          onSave={saveLimit}
          onClose={close}
        />
      )}
      {sheet === "remove" && (
        <Confirm title={t.remove} text={t.removeText} verb={common.delete} onConfirm={remove} onClose={close} />
      )}
    </Section>
  );
}

function SizeSheet({ target, onClose }: { target: Target; onClose: () => void }) {
  const [size, setSize] = useState(target.size);
  const save = useSubmit(async () => {
    await reread(target, { settings: { size } });
    onClose();
  });
  return (
    <Sheet title={t.size} onClose={onClose}>
      <Form onSubmit={save.run}>
        <TextField
          label={t.howMuch}
          hint={target.sizeChoices.length ? t.sizeChoices({ sizes: target.sizeChoices.join(" / ") }) : t.sizeHint}
          autofocus
          value={size}
          error={issueWith(save.problem, "size")}
          onInput={setSize}
        />
        <FormProblem problem={save.problem} fields={["size"]} />
        <Button kind="primary" busy={save.busy}>
          {common.save}
        </Button>
      </Form>
    </Sheet>
  );
}

function VariantSheet({ target, onClose }: { target: Target; onClose: () => void }) {
  const page = useOnce((signal) => call(inspectUrl, { url: target.url }, { signal }));
  const [variant, setVariant] = useState(target.variant || target.lastVariant);
  const save = useSubmit(async () => {
    await reread(target, { settings: { variant } });
    onClose();
  });
  return (
    <Sheet title={variantWords.variant} onClose={onClose}>
      <Loaded query={page}>
        {({ variants, fetch }) =>
          variants.length ? (
            <>
              <Variants variants={variants} value={variant} onChange={setVariant} />
              {variant !== (target.variant || target.lastVariant) && (
                <Notice tone="neutral">{t.variantReplaces}</Notice>
              )}
              <FormProblem problem={save.problem} />
              <Button kind="primary" busy={save.busy} onClick={save.run}>
                {common.save}
              </Button>
            </>
          ) : (
            <Notice tone="neutral">{fetch?.error ? sentence(fetch.error) : t.noVariants}</Notice>
          )
        }
      </Loaded>
    </Sheet>
  );
}
