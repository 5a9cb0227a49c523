import { Stethoscope } from "lucide";
import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { DiagnosisService, type ProbedSource, ProbeOutcome } from "../../gen/tantalus/v1/diagnosis_pb";
import { sentence } from "../../lib/format";
import { wordFor, words } from "../../lib/i18n";
import { Button } from "../../ui/button";
import { Pill } from "../../ui/feedback";
import { FormProblem, Page } from "../../ui/page";
import { Row, Rows, Section } from "../../ui/rows";

const t = words("app.diagnosis");

export default function Diagnosis() {
  const [sources, setSources] = useState<ProbedSource[]>([]);
  const ask = useSubmit(async () => setSources((await call(DiagnosisService.method.probeSources, {})).sources));
  const kinds = [...new Set(sources.map(({ kind }) => kind))];
  return (
    <Page title={t.title} parent="/settings">
      <div class="stack">
        <p>{t.intro}</p>
        <Button kind="primary" icon={Stethoscope} onClick={() => ask.run()} busy={ask.busy}>
          {t.ask}
        </Button>
        <FormProblem problem={ask.problem} />
      </div>
      {kinds.map((kind) => (
        <Section key={kind} title={wordFor(t, kind) ?? kind}>
          <Rows>
            {sources
              .filter((source) => source.kind === kind)
              .map(({ name, outcome, problem }) => (
                <Row key={name} title={name} detail={sentence(problem)} end={<Outcome of={outcome} />} />
              ))}
          </Rows>
        </Section>
      ))}
    </Page>
  );
}

function Outcome({ of }: { of: ProbeOutcome }) {
  if (of === ProbeOutcome.WORKS) return <Pill tone="good">{t.works}</Pill>;
  if (of === ProbeOutcome.OFF) return <Pill>{t.off}</Pill>;
  return <Pill tone="warn">{of === ProbeOutcome.REFUSED ? t.refused : t.failed}</Pill>;
}
