// What Acme's API sends, as its SDK would describe it.

export const MESSAGE_LIMIT = 1_000;

export interface User {
  id: string;
  name: string;
}

export interface Room {
  id: string;
  name: string;
  /** In a direct room, whoever is not the caller. */
  other?: User;
}

export interface Post {
  id: string;
  room: string;
  author: User;
  text: string;
  thread?: string;
  /** The poster's own mark, which posts can be listed by. */
  tag?: string;
  files?: { id: string; name: string; type: string }[];
}

export interface Page<Item> {
  items: Item[];
  next?: string;
}

export type Event =
  { type: "challenge"; nonce: string } | { type: "posted" | "edited"; direct: boolean; post: Post };
