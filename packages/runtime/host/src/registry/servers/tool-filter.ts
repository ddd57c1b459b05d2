import { matchesAny } from "../../base/pattern.js";

interface ToolLists {
  readonly include_tools?: readonly string[];
  readonly exclude_tools?: readonly string[];
}

/** Tells whether a manifest's lists let a server's tool be served. An exclusion wins. */
export function createToolFilter(lists: ToolLists): (name: string) => boolean {
  const { include_tools: included = ["*"], exclude_tools: excluded = [] } = lists;
  return (name) => matchesAny(included, name) && !matchesAny(excluded, name);
}
