import type { Host } from "@mortise/host";
import { printable } from "@mortise/surfaces";

/** Lists the secrets and the accounts that a file cannot carry to another host. */
export async function listStillToSetUp(host: Host, user: string): Promise<string[]> {
  const secrets = (await host.extensions.list(user)).flatMap(({ id, config }) => {
    const handles = config
      .filter(({ secret, isSet }) => secret && isSet)
      .map(({ handle }) => handle);
    return handles.length > 0 ? `the secrets of ${id}: ${handles.join(", ")}` : [];
  });
  const accounts = (await host.accounts.list(user)).map(
    ({ id, extensions }) => `each user's ${id} account, for ${extensions.join(", ")}`,
  );
  return [...secrets, ...accounts].map(printable);
}
