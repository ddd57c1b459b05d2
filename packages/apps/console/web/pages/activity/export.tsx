import type { VNode } from "preact";
import { read, type Input } from "../../data/api.js";
import { Button } from "../../ui/button.js";
import { Failure } from "../../ui/states.js";
import { useAction } from "../../ui/use-action.js";

const REVOKE_AFTER_MS = 60_000;

/** Buttons that download every entry that the filters leave. */
export function ExportButtons({ query }: { query: Input<"audit.list"> }): VNode {
  const { run, isBusy, error } = useAction();
  return (
    <>
      <Button isBusy={isBusy} onClick={() => run(() => download({ ...query, format: "csv" }))}>
        Export CSV
      </Button>
      <Button isBusy={isBusy} onClick={() => run(() => download({ ...query, format: "jsonl" }))}>
        Export JSON Lines
      </Button>
      <Failure message={error} />
    </>
  );
}

async function download(query: Input<"audit.export">): Promise<void> {
  const parts: string[] = [];
  let before: number | undefined;
  do {
    const { text, older } = await read("audit.export", { ...query, before });
    parts.push(text);
    before = older;
  } while (before !== undefined);
  const url = URL.createObjectURL(new Blob(parts));
  const name = `mortise-audit.${query.format}`;
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), REVOKE_AFTER_MS);
}
