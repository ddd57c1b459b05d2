import type { VNode } from "preact";
import { previewInput } from "@mortise/surfaces";
import type { CallApproval } from "../data/api.js";
import { Notice } from "../ui/states.js";
import { Facts, JsonBlock, Time } from "../ui/values.js";

const MAX_OVERVIEW_BYTES = 3_000;

export function CallDetails({ approval }: { approval: CallApproval }): VNode {
  const { user, client, accounts, expiresAt, input, reason, alwaysMeans } = approval;
  // Long values are shortened by default, because a short field is easy to miss between them.
  const overview = previewInput(input, MAX_OVERVIEW_BYTES);
  return (
    <>
      {reason !== undefined && <Notice tone="caution">{reason}</Notice>}
      <Facts
        facts={{
          For: user,
          Client: client,
          Account: accounts.join(", "),
          Expires: <Time at={expiresAt} />,
        }}
      />
      {overview?.isShortened ? (
        <>
          <pre class="block" tabIndex={0} role="group" aria-label="Input">
            {overview.text}
          </pre>
          <details>
            <summary>Show the full input</summary>
            <JsonBlock label="Full input" value={input} />
          </details>
        </>
      ) : (
        <JsonBlock label="Input" value={input} />
      )}
      {alwaysMeans !== undefined && <p class="hint">{alwaysMeans}</p>}
    </>
  );
}
