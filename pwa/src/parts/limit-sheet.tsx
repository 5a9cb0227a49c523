import { useState } from "preact/hooks";
import { useSubmit } from "../api/action";
import { issueWith } from "../api/problem";
import { typedAmount } from "../lib/format";
import { phrases } from "../lib/i18n";
import { common } from "../lib/strings";
import { Button } from "../ui/button";
import { Form, TextField } from "../ui/fields";
import { FormProblem } from "../ui/page";
import { Sheet } from "../ui/sheet";

export const limitWords = phrases({
  title: ["Price limit", "Límite de precio"],
  label: [
    (currency: string) => `Tell me at or under${currency && ` (${currency})`}`,
    (currency: string) => `Avisarme a este precio o menos${currency && ` (${currency})`}`,
  ],
  without: [
    "Optional. Restocks and price drops are told either way.",
    "Opcional. Las reposiciones y las bajadas se avisan igualmente.",
  ],
});

interface LimitSheetProps {
  limit: string | undefined;
  currency: string;
  /** Gets the price as it was typed, or nothing to remove the limit. */
  onSave: (typed: string | undefined) => Promise<unknown>;
  onClose: () => void;
}

export function LimitSheet({ limit, currency, onSave, onClose }: LimitSheetProps) {
  const [typed, setTyped] = useState(typedAmount(limit));
  const save = useSubmit(async () => {
    await onSave(typed.trim() || undefined);
    onClose();
  });
  return (
    <Sheet title={limitWords.title} onClose={onClose}>
      <Form onSubmit={save.run}>
        <TextField
          label={limitWords.label(currency)}
          hint={limitWords.without}
          kind="amount"
          autofocus
          value={typed}
          error={issueWith(save.problem, "price_threshold")}
          onInput={setTyped}
        />
        <FormProblem problem={save.problem} fields={["price_threshold"]} />
        <Button kind="primary" busy={save.busy}>
          {common.save}
        </Button>
      </Form>
    </Sheet>
  );
}
