// A host cannot tell an embedder from someone who runs the command, so each step names both ways.

export function howToConfigure(extension: string): string {
  return `In code, call host.extensions.configure. With the command, run: mortise configure ${extension}`;
}

/** For a host that has no public URL, and so no link to give. */
export function howToConnect(vendor: string, label: string | undefined): string {
  const account = label === undefined ? "" : ` --account ${label}`;
  return `In code, pass "publicUrl" to createHost to get a link for the user, or call host.accounts.connect. With the command, run: mortise connect ${vendor}${account}`;
}

export const HOW_TO_REVIEW =
  "In code, call host.approvals.list. With the command, run: mortise approvals";
