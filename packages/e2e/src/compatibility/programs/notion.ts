import assert from "node:assert/strict";
import { mcpLoader } from "@mortise/mcp/upstream";
import { notion } from "@mortise/notion";
import { testHost } from "@mortise/testkit";

const { host, close } = await testHost({ extensions: [notion], loaders: [mcpLoader()] });
try {
  const [status] = await host.extensions.list("ada");
  assert.deepEqual(
    [status?.id, status?.state, status?.problem],
    ["notion", "setup_needed", undefined],
  );
  assert.equal((await host.accounts.list("ada"))[0]?.id, "notion");
} finally {
  await close();
}
