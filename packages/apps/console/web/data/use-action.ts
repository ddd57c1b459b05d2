import { useRef, useState } from "preact/hooks";
import { messageOf } from "@mortise/surfaces/internal";

/** Something that a person sets off, one run at a time. */
export interface Action {
  readonly isBusy: boolean;
  /** Why the last run failed. */
  readonly error: string | undefined;
  readonly reset: () => void;
  readonly run: (work: () => Promise<unknown>) => void;
}

export function useAction(): Action {
  const [state, setState] = useState<{ isBusy: boolean; error?: string }>({ isBusy: false });
  // A second click may come before the next render.
  const isRunning = useRef(false);
  return {
    isBusy: state.isBusy,
    error: state.error,
    reset: () => setState({ isBusy: isRunning.current }),
    run(work) {
      if (isRunning.current) return;
      isRunning.current = true;
      setState({ isBusy: true });
      const end = (error?: string): void => {
        isRunning.current = false;
        setState({ isBusy: false, error });
      };
      work().then(
        () => end(),
        (error: unknown) => end(messageOf(error)),
      );
    },
  };
}
