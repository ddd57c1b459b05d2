import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";

export interface Check {
  readonly id: string;
  readonly status: "SUCCESS" | "FAILURE" | "WARNING" | "SKIPPED" | "INFO";
  readonly errorMessage?: string;
}

const NODE_20 = new URL("../../test/conformance/node-20.js", import.meta.url).href;
const RESULT_FOLDER = /^server-(.+)-\d{4}-\d\d-\d\dT[\d-]+Z$/;

/** Runs the server scenarios that `selection` picks, and resolves to the checks of each. */
export async function runSuite(
  url: string,
  selection: readonly string[],
  folder: string,
): Promise<Map<string, Check[]>> {
  const { CONFORMANCE_NODE: node = process.execPath, CONFORMANCE_SUITE: suite } = process.env;
  if (!suite) throw new Error("Run .ci/conformance, which installs the suite.");

  const options = ["--url", url, ...selection, "--output-dir", folder];
  const child = spawn(node, ["--import", NODE_20, suite, "server", ...options], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  // Its exit code says nothing here, since the scenarios that do not apply fail.
  const [errors] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (!existsSync(folder)) throw new Error(`The suite wrote no results. ${errors}`);

  return new Map(
    readdirSync(folder).map((name) => [
      name.replace(RESULT_FOLDER, "$1"),
      JSON.parse(readFileSync(join(folder, name, "checks.json"), "utf8")) as Check[],
    ]),
  );
}
