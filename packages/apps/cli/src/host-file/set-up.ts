import type { Host } from "@mortise/host";
import { printable } from "@mortise/surfaces";
import type { Finding } from "../doctor/finding.js";
import { setupFindings } from "../doctor/setup.js";
import type { Session } from "../session.js";

/** Lists the secrets and the accounts that a file cannot carry to another host. */
export async function listStillToSetUp(host: Host, user: string): Promise<string[]> {
  const secrets = (await host.extensions.list(user)).flatMap(({ id, config }) => {
    const handles = config
      .filter(({ secret, isSet }) => secret && isSet)
      .map(({ handle }) => handle);
    return handles.length > 0 ? `the secrets of ${id}: ${handles.join(", ")}` : [];
  });
  const users = await listUsers(host, user);
  const vendors = (await Promise.all(users.map((one) => host.accounts.list(one)))).flat();
  const accounts = vendors.map(
    ({ id, extensions }) => `each user's ${id} account, for ${extensions.join(", ")}`,
  );
  return [...new Set([...secrets, ...accounts])].map(printable);
}

/** What the owner must still set up, and what each user must for the extensions that only some have. */
export async function listNextSteps(session: Session, host: Host): Promise<Finding[]> {
  const extensions = await host.extensions.list(session.user);
  const findings = await setupFindings(session, host);
  for (const user of (await listUsers(host, session.user)).slice(1)) {
    const own = extensions.filter(({ users }) => users !== "everyone" && users.includes(user));
    findings.push(
      ...(await setupFindings(
        session.forUser(user),
        host,
        own.map(({ id }) => id),
      )),
    );
  }
  return findings;
}

/** This user, and then everyone for whom an extension is installed by name. */
async function listUsers(host: Host, user: string): Promise<string[]> {
  const named = (await host.extensions.list(user)).flatMap(({ users }) =>
    users === "everyone" ? [] : users,
  );
  return [...new Set([user, ...named])];
}
