import { mergeConfig } from "vitest/config";
import usual from "../../../vitest.config.js";

// Runs the store's and host's tests on PostgreSQL, and the PostgreSQL-only tests. See
// `.ci/postgres`.
export default mergeConfig(
  { ...usual, test: { ...usual.test, include: [] } },
  {
    test: {
      include: [
        "packages/runtime/{store,host}/src/**/*.test.ts",
        "packages/**/*.postgres.ts",
        "packages/e2e/src/compatibility/store.test.ts",
        "packages/e2e/src/policy/team.test.ts",
      ],
      globalSetup: ["tools/postgres/suite/server.ts"],
    },
  },
);
