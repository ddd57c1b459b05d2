import { MortiseError } from "@mortise/surfaces";

/** Loads an optional peer. */
export async function loadPeer<Module>(name: string, load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (cause) {
    // A peer that is there but broken has its own story to tell.
    const isMissing = cause instanceof Error && cause.message.includes(`package '${name}'`);
    if (!isMissing) throw cause;
    const message = `This needs the package "${name}". Run: npm install ${name}`;
    throw new MortiseError("peer_missing", message, { cause });
  }
}
