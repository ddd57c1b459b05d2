/** An instance of a card, as an extension's code is given it. */
export interface Card {
  readonly id: string;
  readonly config: Readonly<Record<string, string>>;
}

export const CARD_HEADER = "x-intentic-card";

export function encodeCard(card: Card): string {
  return Buffer.from(JSON.stringify(card)).toString("base64url");
}

export function decodeCard(header: string | null): Card | undefined {
  // Only the host, which holds the child's token, can send this.
  return header ? (JSON.parse(Buffer.from(header, "base64url").toString()) as Card) : undefined;
}
