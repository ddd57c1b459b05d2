import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readdir, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { MAX_ARCHIVE_BYTES, tooLarge } from "@mortise/host/internal";
import { usageError } from "../../errors.js";
import { fetchFailed, withoutLogin, type Fetched, type FetchOptions } from "./fetching.js";

const MEASURE_EVERY_MS = 200;
const MAX_WAIT_MS = 10 * 60_000;

const SETTINGS = [
  "transfer.fsckObjects=true",
  // One pack file, which is quick to measure.
  "transfer.unpackLimit=1",
  // The same commit must give the same digest on every machine.
  "core.autocrlf=false",
  "core.eol=lf",
  "gc.auto=0",
  "maintenance.auto=false",
].flatMap((setting) => ["-c", setting]);

/**
 * Takes `URL#REF::path:FOLDER`, as npm spells it. One commit is fetched and archived with nothing
 * checked out, so no hook, filter, script or submodule has a say.
 */
export async function fetchFromGit(given: string, options: FetchOptions): Promise<Fetched> {
  if (options.integrity !== undefined) {
    throw usageError("--integrity is for tarballs. To pin a repository, end its URL with #COMMIT.");
  }
  const { url, ref, folder } = parse(given);
  const what = withoutLogin(url);
  const repository = await mkdtemp(join(tmpdir(), "mortise-git-"));
  const overgrown = new AbortController();
  const git = async (...words: string[]): Promise<Buffer> => {
    const run = promisify(execFile)("git", [`--git-dir=${repository}`, ...SETTINGS, ...words], {
      encoding: "buffer",
      maxBuffer: MAX_ARCHIVE_BYTES,
      timeout: MAX_WAIT_MS,
      signal: overgrown.signal,
      env: { ...process.env, ...(!options.canPrompt && { GIT_TERMINAL_PROMPT: "0" }) },
    });
    return (await run).stdout;
  };
  const measure = async (): Promise<void> => {
    const bytes = await sizeOf(join(repository, "objects", "pack"));
    if (bytes > MAX_ARCHIVE_BYTES) overgrown.abort();
    else if (bytes > 0) options.onProgress?.({ what, bytes });
  };

  const watch = setInterval(() => void measure(), MEASURE_EVERY_MS);
  try {
    await git("init", "--quiet", "--bare", "--template=");
    // Else the repository's own attributes could have `archive` run any filter of the user's.
    await mkdir(join(repository, "info"));
    await writeFile(join(repository, "info", "attributes"), "* -filter\n");
    await git("fetch", "--quiet", "--depth=1", "--no-tags", "--", url, ref);
    clearInterval(watch);
    await measure();
    const tarball = await git("archive", "--prefix=package/", `FETCH_HEAD:${folder}`);
    return { tarball, from: `git:${what}${folder && `#path:${folder}`}` };
  } catch (error) {
    throw explain(error, url, what);
  } finally {
    clearInterval(watch);
    await rm(repository, { recursive: true, force: true, maxRetries: 3 });
  }
}

function parse(given: string): { url: string; ref: string; folder: string } {
  const [url = "", ...rest] = given.replace(/^git\+/i, "").split("#");
  const parts = rest.join("#").split("::").filter(Boolean);
  const [path = "path:", ...paths] = parts.filter((part) => part.startsWith("path:"));
  const [ref = "HEAD", ...refs] = parts.filter((part) => !part.startsWith("path:"));
  if (paths.length > 0 || refs.length > 0 || /^[-+^]|[:*]/.test(ref)) {
    throw usageError(
      "After a git URL's # comes a branch, a tag or a commit, and perhaps ::path:FOLDER.",
    );
  }
  return { url, ref, folder: path.slice("path:".length).split("/").filter(isName).join("/") };
}

function isName(segment: string): boolean {
  return segment !== "" && segment !== ".";
}

/** Git renames these files as it goes, so one that is gone counts as nothing. */
async function sizeOf(folder: string): Promise<number> {
  const names = await readdir(folder).catch(() => []);
  const entries = await Promise.all(names.map((name) => stat(join(folder, name)).catch(() => {})));
  return entries.reduce((sum, entry) => sum + (entry?.size ?? 0), 0);
}

function explain(error: unknown, url: string, what: string): Error {
  const field = (name: string): string => String(Reflect.get(Object(error), name) ?? "");
  if (field("code") === "ENOENT") return fetchFailed("Installing from a git URL needs git.");
  if (["ABORT_ERR", "ERR_CHILD_PROCESS_STDIO_MAXBUFFER"].includes(field("code"))) {
    return tooLarge();
  }
  const [said = "it did not finish in time"] = field("stderr").split("\n").filter(Boolean);
  // No cause is kept, since the command's line may hold a password.
  return fetchFailed(
    `git could not fetch ${what} (${said.replaceAll(url, what).trim()}). Check the URL, what follows its #, and your access.`,
  );
}
