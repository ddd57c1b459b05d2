import type { Host } from "@mortise/host";
import { connectWords } from "../accounts/vendor.js";
import type { Session } from "../session.js";
import { extensionFindings } from "./extension.js";
import type { Finding } from "./finding.js";
import { vendorFindings } from "./vendor.js";

/** What keeps a user's extensions from working, or one of them, in the order to mend it. */
export async function setupFindings(
  session: Session,
  host: Host,
  only?: string,
): Promise<Finding[]> {
  const extensions = (await host.extensions.list(session.user)).filter(
    ({ id, state }) => state !== "uninstalled" && id === (only ?? id),
  );
  const vendors = await host.accounts.list(session.user);
  return [
    ...extensions.flatMap((extension) => extensionFindings(session, extension)),
    ...vendors.flatMap((vendor) => {
      const users = extensions.filter(({ id }) => vendor.extensions.includes(id));
      const fix = (...flags: string[]): string =>
        session.suggest([...connectWords(vendor, vendors), ...flags]);
      return users.length > 0 ? vendorFindings(vendor, users, fix) : [];
    }),
  ];
}

export async function drawNextSteps(session: Session, host: Host, id: string): Promise<void> {
  const findings = await setupFindings(session, host, id);
  session.show((screen) => {
    if (findings.length > 0) screen.heading("Next");
    for (const { message, fix } of findings) {
      screen.paragraph(message);
      if (fix) screen.literal(fix);
    }
  });
}
