import { useEffect, useState } from "preact/hooks";
import { toast } from "../ui/toast";
import { type Problem, problemOf } from "./problem";
import { type Query, refresh } from "./query";

export interface Action<Arguments extends unknown[]> {
  run: (...values: Arguments) => Promise<void>;
  busy: boolean;
  problem?: Problem;
}

/** A change whose failure the caller shows, as a form does. The screen's queries are renewed afterwards. */
export function useSubmit<Arguments extends unknown[]>(
  work: (...values: Arguments) => Promise<unknown>,
  onProblem?: (problem: Problem) => void,
): Action<Arguments> {
  const [state, setState] = useState<{ busy: boolean; problem?: Problem }>({ busy: false });
  async function run(...values: Arguments) {
    setState({ busy: true });
    try {
      await work(...values);
      setState({ busy: false });
    } catch (error) {
      const problem = problemOf(error);
      setState({ busy: false, problem });
      onProblem?.(problem);
    }
    refresh();
  }
  return { run, ...state };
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
