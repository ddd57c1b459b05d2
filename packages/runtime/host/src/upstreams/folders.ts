import { readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { hash } from "node:crypto";
import { randomId } from "../base/random.js";

/** Where confined servers keep their files on this machine. Nothing is created until one starts. */
export class ServerFolders {
  /** The folders that no confined server may see, whatever it is granted. */
  readonly hidden: readonly string[];
  readonly #root: string;
  readonly #isTemporary: boolean;

  /** `location` is the store's, which for SQLite is its folder. */
  constructor(home: string | undefined, location: string) {
    const stored = isAbsolute(location) ? [location] : [];
    const [own = join(tmpdir(), `mortise-${randomId()}`)] =
      home === undefined ? stored : [resolve(home)];
    this.hidden = [...new Set([own, ...stored])];
    this.#root = join(own, "servers");
    this.#isTemporary = home === undefined && stored.length === 0;
  }

  forExtension(scope: string): string {
    return join(this.#root, toName(scope));
  }

  forUser(scope: string, user: string): string {
    return join(this.forExtension(scope), "users", toName(user));
  }

  /** How many users have private files. With `user`, it counts only that one. */
  async countHomes(scope: string, user: string | undefined): Promise<number> {
    const list = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);
    const users = join(this.forExtension(scope), "users");
    const names = user === undefined ? await list(users) : [toName(user)];
    const homes = await Promise.all(
      names.map(async (name) =>
        (await Promise.all(["home", "package"].map((one) => list(join(users, name, one))))).flat(),
      ),
    );
    return homes.filter(({ length }) => length > 0).length;
  }

  delete(scope: string, user: string | undefined): Promise<void> {
    return remove(user === undefined ? this.forExtension(scope) : this.forUser(scope, user));
  }

  async close(): Promise<void> {
    if (this.#isTemporary) await remove(join(this.#root, ".."));
  }
}

function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** A user's id can be any text, so it is not used in a path. */
function toName(id: string): string {
  return hash("sha256", id).slice(0, 24);
}
