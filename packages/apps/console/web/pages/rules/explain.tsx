import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { printable } from "@mortise/surfaces";
import { read, type Output } from "../../data/api.js";
import { Check, Field } from "../../forms/fields.js";
import { Form, readText } from "../../forms/form.js";
import { Notice } from "../../ui/states.js";

type Explanation = Output<"policy.explain">;

const DECISIONS = {
  allow: ["good", "It would run."],
  ask: ["caution", "It would wait for approval."],
  deny: ["caution", "It would be refused."],
} as const;

const CLIENTS = [
  { value: "token", label: "An MCP client" },
  { value: "chat", label: "A chat" },
  { value: "console", label: "The console" },
  { value: "command", label: "The command" },
  { value: "library", label: "The library" },
];

export function ExplainForm({ user }: { user: string }): VNode {
  const [explanation, setExplanation] = useState<Explanation>();
  async function explain(data: FormData): Promise<void> {
    setExplanation(undefined);
    const text = (name: string): string => readText(data, name).trim();
    const call = { tool: text("tool"), user: text("user"), client: text("client") };
    const exposed = data.has("exposed");
    setExplanation(await read("policy.explain", { ...call, input: text("input"), exposed }));
  }
  return (
    // An answer is about the values that were submitted, so an edit removes it.
    <div class="card padded stack" onInput={() => setExplanation(undefined)}>
      <Form submit="Explain" onSubmit={explain}>
        <Field name="tool" label="Tool" hint="Its id, as the Tools page shows it." required />
        <Field name="user" label="User" initial={user} required />
        <Field name="client" label="Called from" options={CLIENTS} />
        <Field name="input" label="Input" shape="block" hint="The arguments, as a JSON object." />
        <Check name="exposed">The agent has read outside content</Check>
      </Form>
      <div role="status">{explanation && <Answer explanation={explanation} />}</div>
    </div>
  );
}

function Answer({ explanation }: { explanation: Explanation }): VNode {
  const { decision, reason, destinations } = explanation;
  const [tone, verdict] = DECISIONS[decision];
  return (
    <Notice tone={tone}>
      <p>
        <strong>{verdict}</strong> {printable(reason)}
      </p>
      {destinations.length > 0 && <p>Its destinations: {printable(destinations.join(", "))}</p>}
    </Notice>
  );
}
