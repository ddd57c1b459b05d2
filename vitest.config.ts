import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import other workspace packages from source; only child processes need the build.
  ssr: { resolve: { conditions: ["@mortise/source", "node"] } },
  test: {
    include: ["{packages,tools}/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/dist/**"],
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
