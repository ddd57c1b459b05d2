import type { ConfigurationPlan, Host, PlannedChange } from "@mortise/host";
import type { ManifestIssue } from "@mortise/manifest";
import type { HostFile, HostFileIssue } from "@mortise/policy";
import { discover, type Approves } from "../servers/discover.js";
import type { Session } from "../session.js";
import { drawIssues } from "../views/issues.js";
import type { ReadFile } from "./read.js";

/** Warns of a variable in a wrapped server's manifest that is named like a secret. */
export async function findSecretsInManifests({
  extensions = [],
}: HostFile): Promise<HostFileIssue[]> {
  if (extensions.every(({ manifest }) => manifest === undefined)) return [];
  const [{ parseManifest }, { isSecretName }] = await Promise.all([
    import("@mortise/manifest"),
    import("@mortise/mcp/upstream"),
  ]);
  return extensions.flatMap(({ manifest = "" }, index) => {
    const result = parseManifest(manifest);
    const server = result.ok ? result.manifest.runtime : undefined;
    const names = Object.keys(server && "env" in server ? server.env : {});
    return names.filter(isSecretName).map((name): HostFileIssue => ({
      severity: "warning",
      code: "secret_in_file",
      path: ["extensions", index, "manifest"],
      message: `${name} looks like a secret, and here it is neither sealed nor left out of an export. Add the server with "mortise install --mcp ID --env ${name}", and export again.`,
    }));
  });
}

/** Lists the tools of the servers that were just installed. Resolves to whether there were any. */
export async function discoverServers(
  session: Session,
  host: Host,
  changes: readonly PlannedChange[],
  approves: Approves,
): Promise<boolean> {
  const installed = changes.flatMap(({ review }) => review?.id ?? []);
  const withServers = (await host.extensions.list(session.user)).filter(
    ({ id, servers }) => installed.includes(id) && servers.length > 0,
  );
  for (const { id, users } of withServers) {
    const [user = session.user] = users === "everyone" ? [] : users;
    await discover(session.forUser(user), host, id, approves);
  }
  return withServers.length > 0;
}

/**
 * A server's tools are known only once it runs, and approving them resets their settings. So a second
 * plan checks the rules against them, and sets the settings again. Resolves to its new issues.
 */
export async function finishWithServers(
  session: Session,
  plan: ConfigurationPlan,
  {
    path,
    locate,
    shown,
  }: { path: string; locate: ReadFile["locate"]; shown: readonly ManifestIssue[] },
): Promise<ManifestIssue[]> {
  const issues = plan.issues
    .map(locate)
    .filter((one) => !shown.some(({ message }) => message === one.message));
  if (!session.options.json) drawIssues(session.aside, issues, path);
  const hasError = issues.some(({ severity }) => severity === "error");
  // A review here means that a folder has changed since the owner approved it.
  if (!hasError && plan.changes.every(({ review }) => !review)) await plan.apply();
  else {
    session.exitCode = 1;
    const cause = hasError
      ? "This error showed only once a server had listed its tools"
      : "A package changed meanwhile";
    const message = `${cause}. The extensions are installed and the rules are in force as written, but the settings for the servers' tools are not set. Check ${path}, and apply it again.`;
    if (!session.options.json) session.aside.error(message);
  }
  return issues;
}
