import { useEffect, useRef, useState } from "preact/hooks";
import { common } from "../lib/strings";
import { toast } from "../ui/toast";
import { type Problem, problemOf } from "./problem";
import { type Query, refresh } from "./query";

export interface Action<Arguments extends unknown[]> {
  run: (...values: Arguments) => Promise<void>;
  busy: boolean;
  problem?: Problem;
}

/**
 * A change whose failure the caller shows, as a form does, or a toast if the form has been left meanwhile.
 * The screen's queries are renewed afterwards.
 */
export function useSubmit<Arguments extends unknown[]>(
  work: (...values: Arguments) => Promise<unknown>,
  onProblem?: (problem: Problem) => void,
): Action<Arguments> {
  const [state, setState] = useState<{ busy: boolean; problem?: Problem }>({ busy: false });
  const isShown = useIsShown();
  async function run(...values: Arguments) {
    setState({ busy: true });
    try {
      await work(...values);
      setState({ busy: false });
    } catch (error) {
      const problem = problemOf(error);
      // Unlike a question, a change can take effect although its answer is lost.
      if (problem.kind === "unreachable") problem.message = common.unanswered;
      setState({ busy: false, problem });
      if (onProblem) onProblem(problem);
      else if (!isShown()) toast(problem.message);
    }
    refresh();
  }
  return { run, ...state };
}

/** For after a wait: someone who has moved on must not be sent to another screen. */
export function useIsShown(): () => boolean {
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  return () => isShown.current;
}

/** A change made by one tap. Its failure is shown in a toast. */
export function useAction<Arguments extends unknown[]>(work: (...values: Arguments) => Promise<unknown>) {
  return useSubmit(work, (problem) => toast(problem.message));
}

/** A reply that costs a request to a shop, so it is asked for once and never saved. */
export function useOnce<Reply>(ask: (signal: AbortSignal) => Promise<Reply>): Query<Reply> & { retry: () => void } {
  const [answer, setAnswer] = useState<Query<Reply>>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    setAnswer({});
    ask(leaving.signal).then(
      (data) => setAnswer({ data }),
      (error) => leaving.signal.aborted || setAnswer({ problem: problemOf(error) }),
    );
    return () => leaving.abort();
  }, [attempt]);
  return { ...answer, retry: () => setAttempt(attempt + 1) };
}
