import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Away, Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import type { Questions } from "./questions.js";

/** Puts a view's links to the person at the page. */
interface Links {
  /** Whether they opened it. */
  readonly offer: (url: string) => Promise<boolean>;
  readonly dialog: VNode | undefined;
}

export function useLinks(questions: Questions): Links {
  const [url, setUrl] = useState<string>();
  const answer = useRef<((isOpened: boolean) => void) | undefined>(undefined);

  async function offer(wanted: string): Promise<boolean> {
    // Otherwise a view could swap the address between the reading and the click.
    if (questions.isBusy) return false;
    const ask = (): Promise<boolean> => {
      setUrl(wanted);
      return new Promise((resolve) => (answer.current = resolve));
    };
    return (await questions.put(ask, (isOpened) => !isOpened)) ?? false;
  }
  function settle(isOpened: boolean): void {
    answer.current?.(isOpened);
    answer.current = undefined;
    setUrl(undefined);
  }
  if (url === undefined) return { offer, dialog: undefined };
  const dialog = (
    <Dialog title="Open this link?" onClose={() => settle(false)}>
      <p>The view asks to open another site.</p>
      <pre class="block">{url}</pre>
      <footer>
        <Button onClick={() => settle(false)}>Cancel</Button>
        <Away look="primary" url={url} onClick={() => settle(true)}>
          Open
        </Away>
      </footer>
    </Dialog>
  );
  return { offer, dialog };
}
