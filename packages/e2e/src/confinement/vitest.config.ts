import { defineConfig } from "vitest/config";

// Kept out of `npm test`, because these need bubblewrap and real servers. `.ci/confinement` runs them.
export default defineConfig({
  ssr: { resolve: { conditions: ["@mortise/source", "node"] } },
  test: {
    include: ["packages/e2e/src/confinement/*.suite.ts"],
    setupFiles: ["./vitest.setup.ts"],
    // Only a test that hangs should meet these, however busy the machine is.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
