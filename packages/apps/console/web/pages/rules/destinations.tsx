import type { VNode } from "preact";
import { change, type Output } from "../../data/api.js";
import { useQuery } from "../../data/use-query.js";
import { Button } from "../../ui/button.js";
import { Section } from "../../ui/page.js";
import { Failure } from "../../ui/states.js";
import { useAction } from "../../ui/use-action.js";

type Known = Output<"policy.destinations">[number];

export function Destinations(): VNode | null {
  const { data: known = [] } = useQuery("policy.destinations", {});
  if (known.length === 0) return null;
  return (
    <Section
      title="Your known destinations"
      lead="You approved these with “Always allow”, so the guard does not ask about them."
    >
      <ul class="card rows">
        {known.map((one) => (
          <Row key={`${one.extension} ${one.destination}`} known={one} />
        ))}
      </ul>
    </Section>
  );
}

function Row({ known }: { known: Known }): VNode {
  const { extension, destination } = known;
  const { run, isBusy, error } = useAction();
  return (
    <li>
      <div class="grow">
        <code>{destination}</code> <span class="hint">for {extension}</span>
        <Failure message={error} />
      </div>
      <Button
        label={`Forget ${destination} for ${extension}`}
        isBusy={isBusy}
        onClick={() => run(() => change("policy.forget", known))}
      >
        Forget
      </Button>
    </li>
  );
}
