import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { toolError } from "@mortise/adapters";
import { isInside } from "@mortise/host/internal";
import type { Sandbox } from "@mortise/manifest";
import { listReadOnlyParts } from "@mortise/manifest/internal";

const SYSTEM = [
  "/usr",
  "/bin",
  "/sbin",
  "/lib",
  "/lib32",
  "/lib64",
  "/nix/store",
  "/opt/google/chrome",
];
/** The parts of `/etc` that programs need and that hold nothing private. */
const SYSTEM_SETTINGS =
  /^(alternatives|ca-certificates|chromium.*|fonts|java.*|ld\.so\..*|localtime|mime\.types|os-release|protocols|python.*|services)$/;
const CERTIFICATES = [
  "/etc/ssl/certs",
  "/etc/ssl/cert.pem",
  "/etc/ssl/openssl.cnf",
  "/etc/pki/ca-trust",
  "/etc/pki/tls/certs",
];
/** The sandbox has its own of these, so a grant of `/` or `/etc` leaves them out. */
const OWN = /^\/(proc|dev|sys|run|etc\/(hosts|passwd|group|resolv\.conf|nsswitch\.conf))$/;

/** A file or folder of the host's that appears at the same path inside a sandbox. */
export interface Mount {
  readonly path: string;
  readonly isWritable: boolean;
  /** Keeps it read-only even inside a writable mount. */
  readonly staysReadOnly?: boolean;
}

export function listSystemPaths(): string[] {
  const settings = readdirSync("/etc").filter((name) => SYSTEM_SETTINGS.test(name));
  return [...SYSTEM, ...CERTIFICATES, ...settings.map((name) => join("/etc", name))].filter(
    (path) => existsSync(path),
  );
}

export function listGrantedMounts(
  { read, write }: Sandbox,
  project: string | undefined,
  isReadOnly: boolean,
): Mount[] {
  const writable = write.flatMap((grant) =>
    resolveGrant(grant, project).map((path) => ({ path, spared: listReadOnlyParts(grant, read) })),
  );
  const readable = read.flatMap((grant) =>
    resolveGrant(grant, project).map((path) => {
      const around = writable.filter((one) => isInside(path, one.path));
      return {
        path,
        isWritable: false,
        staysReadOnly: around.every(({ spared }) => spared.includes(grant)),
      };
    }),
  );
  return [...readable, ...writable.map(({ path }) => ({ path, isWritable: !isReadOnly }))];
}

/**
 * Expands a grant into the paths to mount. One that does not exist gives none. One that leads through
 * a link is refused, because a server that may change its parent could have aimed that link anywhere.
 */
function resolveGrant(grant: string, project?: string): string[] {
  const home = existsSync(homedir()) ? realpathSync(homedir()) : homedir();
  // A desktop client starts its servers in `/` or in the user's home, and neither is a project.
  if (grant.startsWith("{project}") && (project === undefined || isInside(home, project)))
    return [];
  const expanded = grant.replace(/^(~|\{project\})/, (start) =>
    start === "~" ? home : (project ?? ""),
  );
  const path = join(expanded, ".").replace(/(?<=.)\/$/, "");
  if (!existsSync(path) || OWN.test(path) || /^\/(proc|dev|sys)\//.test(path)) return [];
  const real = realpathSync(path);
  if (real !== path) {
    throw toolError(
      "backend",
      `The grant ${grant} leads through a link to ${real}, so the server was not started. Grant the real path instead.`,
    );
  }
  if (path !== "/" && path !== "/etc") return [path];
  const entries = readdirSync(path, { withFileTypes: true }).filter(
    (entry) => !entry.isSymbolicLink(),
  );
  return entries.flatMap(({ name }) => resolveGrant(join(path, name)));
}

/** The arguments of bubblewrap that make these mounts, and cover each hidden folder that they would show. */
export function toMountArguments(
  given: readonly Mount[],
  hiddenFolders: readonly string[],
): string[] {
  const hidden = hiddenFolders
    .filter((folder) => existsSync(folder))
    .map((folder) => realpathSync(folder));
  const visible = given.filter(
    ({ path }) => !hidden.some((folder) => isInside(realpathSync(path), folder)),
  );
  // The innermost grant decides. If a read and a write grant name the same path, the write grant wins.
  const deciding = visible
    .filter((one) => one.isWritable || one.staysReadOnly)
    .sort((a, b) => b.path.length - a.path.length || Number(b.isWritable) - Number(a.isWritable));
  const isWritable = (path: string): boolean =>
    deciding.find((one) => isInside(path, one.path))?.isWritable ?? false;
  // A mount point cannot be renamed. Otherwise a server could move a hidden folder by moving its parent.
  const pinned = hidden.flatMap(listParents).filter(isWritable);
  const paths = [...new Set([...visible.map(({ path }) => path), ...pinned])].sort(
    (a, b) => a.length - b.length,
  );
  const isCovered = (path: string): boolean =>
    paths.some((other) => other !== path && isInside(path, other));

  const mounts = paths.flatMap((path) => {
    if (isWritable(path)) return lstatSync(path).isSymbolicLink() ? [] : ["--bind", path, path];
    if (isCovered(path) && !isWritable(dirname(path))) return [];
    return lstatSync(path).isSymbolicLink()
      ? ["--symlink", readlinkSync(path), path]
      : ["--ro-bind", path, path];
  });
  const shown = hidden.filter(
    (folder) =>
      isCovered(folder) && !hidden.some((other) => other !== folder && isInside(folder, other)),
  );
  return [...mounts, ...shown.flatMap((folder) => ["--tmpfs", folder, "--remount-ro", folder])];
}

function listParents(path: string): string[] {
  const parent = dirname(path);
  return parent === "/" ? [] : [parent, ...listParents(parent)];
}
