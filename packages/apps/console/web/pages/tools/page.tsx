import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Tool } from "../../data/api.js";
import { href } from "../../data/route.js";
import { useQuery } from "../../data/use-query.js";
import { count } from "../../data/format.js";
import { Page, Section } from "../../ui/page.js";
import { Empty, Loaded } from "../../ui/states.js";
import { ToolRow } from "./row.js";

export function ToolsPage(): VNode {
  const tools = useQuery("tools.list", {});
  const [search, setSearch] = useState("");
  const field = (
    <input
      type="search"
      aria-label="Search tools"
      placeholder="Search tools"
      onInput={({ currentTarget }) => setSearch(currentTarget.value)}
    />
  );
  return (
    <Page
      title="Tools"
      lead="Choose which tools run, which need your approval, and which are hidden from the model. Once the agent has read outside content, an allowed tool asks about a new destination, and a trusted one does not."
      actions={field}
    >
      <Loaded query={tools}>
        {(all) =>
          all.length === 0 ? (
            <Empty icon="tools" title="There are no tools yet">
              <a href={href("extensions")}>Install an extension</a>, and its tools appear here.
            </Empty>
          ) : (
            <Groups tools={matching(all, search)} />
          )
        }
      </Loaded>
    </Page>
  );
}

function matching(tools: readonly Tool[], search: string): Tool[] {
  const words = search.toLowerCase().split(/\s+/);
  return tools.filter(({ id, name, description }) => {
    const text = `${id} ${name} ${description}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

function Groups({ tools }: { tools: readonly Tool[] }): VNode {
  if (tools.length === 0) {
    return (
      <Empty icon="tools" title="No tool matches">
        The search looks at names and descriptions. Try fewer words.
      </Empty>
    );
  }
  return (
    <>
      {[...new Set(tools.map(({ extension }) => extension))].map((id) => {
        const own = tools.filter(({ extension }) => extension === id);
        return (
          <Section
            key={id}
            title={id}
            actions={<a href={href("extensions", id)}>{count(own.length, "tool")}</a>}
          >
            <ul class="card rows">
              {own.map((tool) => (
                <ToolRow key={tool.id} tool={tool} />
              ))}
            </ul>
          </Section>
        );
      })}
    </>
  );
}
