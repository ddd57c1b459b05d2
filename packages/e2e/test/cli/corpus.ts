import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../../../../shared/corpus/", import.meta.url));

/** Other projects' manifests are read in place, beside the checkout, and are not committed. */
export const hasCorpus = existsSync(root);

export function corpusFolders(project: "ironclaw" | "intentic"): string[] {
  return readdirSync(join(root, project), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(root, project, name));
}
