import type { VNode } from "preact";
import type { Output, Session } from "../../data/api.js";
import { count } from "../../data/format.js";
import { href } from "../../data/route.js";
import { useQuery } from "../../data/use-query.js";
import { Page, Section } from "../../ui/page.js";
import { Badge, Empty, Loaded, type Tone } from "../../ui/states.js";
import { Time } from "../../ui/values.js";
import { Destinations } from "./destinations.js";
import { ExplainForm } from "./explain.js";

type Rule = Output<"policy.rules">[number];

const TONES: Record<Rule["then"], Tone> = {
  deny: "bad",
  ask: "caution",
  allow: "good",
  trust: "good",
};

export function RulesPage({ session }: { session: Session }): VNode {
  const rules = useQuery("policy.rules", {});
  return (
    <Page
      title="Rules"
      lead="Rules bind every user. A user can be stricter than they are, and never looser."
    >
      <Loaded query={rules}>
        {(all) =>
          all.length === 0 ? (
            <Empty icon="rules" title="There are no rules yet">
              Write them in <code>mortise.toml</code>, and run{" "}
              <code>mortise apply mortise.toml</code>.
            </Empty>
          ) : (
            <ul class="card rows" aria-label="Rules">
              {all.map((rule) => (
                <Row key={rule.name} rule={rule} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <Section
        title="Explain a call"
        lead="See what would happen to a call, and why. Nothing runs."
      >
        <ExplainForm user={session.user} />
      </Section>
      <Destinations />
    </Page>
  );
}

function Row({ rule }: { rule: Rule }): VNode {
  const { name, description, origin, lastAt } = rule;
  return (
    <li>
      <div class="grow">
        <div class="row wrap">
          <strong>{name}</strong>
          <Badge tone={TONES[rule.then]}>{rule.then}</Badge>
          {origin === "passed" && <Badge>Set in code</Badge>}
        </div>
        {description !== name && <p class="muted">{description}</p>}
      </div>
      {lastAt === undefined ? (
        <span class="hint">It has decided no call</span>
      ) : (
        <span class="hint">
          Decided <a href={href("activity", "rule", name)}>{count(rule.count, "call")}</a>, the
          latest <Time at={lastAt} />
        </span>
      )}
    </li>
  );
}
