import { once } from "node:events";
import { fstatSync, realpathSync, type Stats } from "node:fs";
import { relative, sep } from "node:path";
import { watch } from "chokidar";
import type { Logger } from "@mortise/host";
import { explain } from "../../errors.js";
import type { Io } from "../../io.js";
import { TYPES_FILE } from "../project/types.js";

// An editor's save can be a write, a rename and a deletion. Chokidar itself reports only the first
// of a file's changes within 50 ms.
const QUIET_MS = 100;
const IGNORED = /(^|\/)(node_modules|\.git|\.mortise)(\/|$)|\.(swp|log)$/;

/** Calls `onSave` when a burst of changes has ended. Resolves to a function that stops it. */
export async function watchFolder(
  folder: string,
  { io, logger }: { readonly io: Pick<Io, "stdout" | "stderr">; readonly logger: Logger },
  onSave: () => void,
): Promise<() => Promise<void>> {
  const root = realpathSync(folder);
  // Were its own output a save, each reload would bring on the next.
  const outputs = [io.stdout, io.stderr].flatMap(({ fd }) =>
    fd === undefined ? [] : fstatSync(fd),
  );
  const ignored = (file: string, stats?: Stats): boolean => {
    if (outputs.some(({ dev, ino }) => dev === stats?.dev && ino === stats.ino)) return true;
    const path = relative(root, file).replaceAll(sep, "/");
    return IGNORED.test(path) || path === TYPES_FILE;
  };
  let timer: NodeJS.Timeout | undefined;
  const watcher = watch(root, { ignored, ignoreInitial: true, followSymlinks: false })
    .on("error", (error) => logger.warn({}, `Saves may be missed: ${explain(error).message}`))
    .on("all", () => {
      clearTimeout(timer);
      timer = setTimeout(onSave, QUIET_MS);
    });
  // An error has been logged, and the rest of the folder is still watched.
  await once(watcher, "ready").catch(() => {});
  return async () => {
    await watcher.close();
    clearTimeout(timer);
  };
}
