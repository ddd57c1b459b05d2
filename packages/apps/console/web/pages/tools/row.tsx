import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isWritingEffect } from "@mortise/surfaces";
import { errorMessage } from "@mortise/surfaces/internal/errors";
import { change, type Input, type Tool } from "../../data/api.js";
import { href } from "../../data/route.js";
import { Choice } from "../../forms/fields.js";
import { Badge, Failure } from "../../ui/states.js";

type Permission = Input<"tools.permit">["permission"];

export function ToolRow({ tool }: { tool: Tool }): VNode {
  return (
    <li>
      <div class="grow">
        <div class="row wrap">
          <a class="tool-id" href={href("tools", tool.id)}>
            {tool.id}
          </a>
          <Traits tool={tool} />
        </div>
        <p class="muted clamped">{tool.description}</p>
        {tool.unavailable && <p class="hint">Not offered to the model. {tool.unavailable}</p>}
      </div>
      <PermissionChoice tool={tool} />
    </li>
  );
}

function Traits({ tool: { effects, view, permission, rule } }: { tool: Tool }): VNode {
  return (
    <>
      {effects.some(isWritingEffect) && <Badge>Writes</Badge>}
      {view && <Badge>Has a view</Badge>}
      {permission === "ask_always" && <Badge>Always asks</Badge>}
      {rule !== undefined && <Badge>Rule: {rule}</Badge>}
    </>
  );
}

export function PermissionChoice({ tool }: { tool: Tool }): VNode {
  const { id, permission, rule } = tool;
  const [wanted, setWanted] = useState<Permission>();
  const [failure, setFailure] = useState<string>();
  // Arrow keys select each option they pass, so queue the requests to store the last choice last.
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const stored = permission === "ask_always" ? "ask" : permission;
  useEffect(() => {
    if (wanted === stored) setWanted(undefined);
  }, [stored, wanted]);

  function permit(chosen: Permission): void {
    setWanted(chosen);
    setFailure(undefined);
    queue.current = queue.current
      .then(() => change("tools.permit", { tool: id, permission: chosen }))
      .catch((error: unknown) => {
        setWanted(undefined);
        setFailure(errorMessage(error));
      });
  }
  const isDeniedByRule = permission === "deny" && rule !== undefined;
  const cannotRun = isDeniedByRule || permission === "ask_always";
  const options = {
    trust: { label: "Trust", disabled: cannotRun },
    allow: { label: "Allow", disabled: cannotRun },
    ask: { label: "Ask", disabled: isDeniedByRule },
    deny: { label: "Deny" },
  };
  return (
    <>
      <Choice
        label={`Permission for ${id}`}
        value={wanted ?? stored}
        options={options}
        onChange={permit}
      />
      <Failure message={failure} />
    </>
  );
}
