import { dirname, relative, sep } from "node:path";
import type { Plugin } from "rolldown";
import { ownerOf } from "./owner.js";

const OWN_URL = /\bimport\.meta\.url\b/g;
const OTHER_LOCATION = /\b(?:import\.meta\.(?:resolve|dirname|filename)|__dirname|__filename)\b/;

/**
 * Keeps `import.meta.url` pointing at the installed module that the code came from, so that it finds
 * its package's files, child entries and dependencies as it does outside the bundle.
 */
export function keepLocations(entry: string): Plugin {
  const command = ownerOf(entry);
  return {
    name: "keep-locations",
    transform: {
      filter: { id: { exclude: /^\0/ }, code: ["import.meta.url", OTHER_LOCATION] },
      async handler(code, id) {
        const { name } = ownerOf(id);
        const isOwn = name === command.name;
        const isReachable = name.startsWith("@mortise/") && name in command.dependencies;
        if (!isOwn && !isReachable) {
          this.error(`${name} looks for its own files. Add it to the command's dependencies.`);
        }
        const [other] = OTHER_LOCATION.exec(code) ?? [];
        if (other) this.error(`${other} is wrong once bundled. Start from import.meta.url.`);

        // Every chunk is in one folder, which lies beside the entry.
        if (isOwn) return relocate(code, `../${pathBetween(entry, id)}`, "import.meta.url");
        const main = await this.resolve(name, entry);
        if (!main) this.error(`${name} looks for its own files, so it must export ".".`);
        return relocate(code, pathBetween(main.id, id), `import.meta.resolve("${name}")`);
      },
    },
  };
}

function relocate(code: string, path: string, base: string): string {
  return code.replace(OWN_URL, () => `new URL(${JSON.stringify(path)}, ${base}).href`);
}

function pathBetween(from: string, to: string): string {
  return relative(dirname(from), to).replaceAll(sep, "/");
}
