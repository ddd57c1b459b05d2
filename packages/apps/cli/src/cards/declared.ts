import type { CapabilityCard } from "@mortise/contributions";
import type { ExtensionStatus } from "@mortise/host";

export interface DeclaredCards {
  readonly cards: readonly CapabilityCard[];
  /** The card whose instances each get the extension's tools. */
  readonly perCard: string | undefined;
}

export async function declaredCards({ manifest }: ExtensionStatus): Promise<DeclaredCards> {
  const { contributionsOf } = await import("@mortise/contributions");
  const { capabilities = [], tools } = contributionsOf(manifest)?.contributes ?? {};
  return { cards: capabilities, perCard: tools?.perCard };
}
