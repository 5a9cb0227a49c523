// "This is it" and "Not this", and the list from which either is taken back.

import { Check, X } from "lucide";
import { useAction } from "../api/action";
import { canWrite } from "../api/session";
import { count } from "../lib/format";
import { words } from "../lib/i18n";
import { common } from "../lib/strings";
import { Button } from "../ui/button";
import { Pill } from "../ui/feedback";
import { Fold, Row } from "../ui/rows";
import { offerUndo } from "./watcher-actions";

export const teaching = words("app.teaching");

/** Undefined takes the lesson back. */
type Teach = (isIt: boolean | undefined) => Promise<unknown>;

export function TeachButton({ isIt, teach }: { isIt: boolean; teach: Teach }) {
  const action = useAction(async () => {
    await teach(isIt);
    offerUndo(isIt ? teaching.learntIt : teaching.learntNot, () => teach(undefined));
  });
  if (!canWrite()) return null;
  return (
    <Button icon={isIt ? Check : X} busy={action.busy} onClick={action.run}>
      {isIt ? teaching.isIt : teaching.isNot}
    </Button>
  );
}

interface Lesson {
  title: string;
  isIt: boolean;
}

export function Lessons<Each extends Lesson>(props: {
  lessons: readonly Each[];
  forget: (lesson: Each) => Promise<unknown>;
}) {
  const forget = useAction(props.forget);
  if (!props.lessons.length) return null;
  return (
    <Fold title={teaching.lessons} end={<Pill>{count(props.lessons.length)}</Pill>}>
      <ul class="rows">
        {props.lessons.map((lesson) => (
          <Row
            key={lesson.title}
            title={lesson.title}
            detail={lesson.isIt ? teaching.isIt : teaching.isNot}
            end={
              canWrite() && (
                <Button kind="plain" disabled={forget.busy} onClick={() => forget.run(lesson)}>
                  {common.undo}
                </Button>
              )
            }
          />
        ))}
      </ul>
    </Fold>
  );
}
