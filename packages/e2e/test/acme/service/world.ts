import type { VendorSocket } from "@mortise/testkit";
import type { Event, Post, User } from "../wire.js";

export const APP = {
  acme_team_id: "team-1",
  acme_bot_token: "token-of-the-bot",
  acme_signing_secret: "the-signing-secret",
  acme_client_id: "client-1",
  acme_client_secret: "the-client-secret",
};

export const ANN_TOKEN = "token-that-ann-has";

export const USERS = {
  ann: { id: "ann", name: "Ann" },
  bob: { id: "bob", name: "Bob" },
  bot: { id: "bot", name: "Bot" },
} satisfies Record<string, User>;

export interface Session {
  user: User;
  team: string;
}

/** All that Acme holds. It starts with a room, a post in it, a reply to that, and a file. */
export class World {
  readonly rooms = new Map([
    ["general", ["ann", "bob", "bot"]],
    ["ann+bot", ["ann", "bot"]],
  ]);
  readonly posts: Post[] = [
    { id: "p1", room: "general", author: USERS.bob, text: "Lunch at noon?" },
    { id: "p2", room: "general", author: USERS.ann, text: "Yes", thread: "p1" },
  ];
  readonly reactions = new Set<string>();
  readonly files = new Map([["f1", Buffer.from("Soup")]]);
  readonly tokens = new Map<string, Session>([
    [APP.acme_bot_token, { user: USERS.bot, team: APP.acme_team_id }],
    [ANN_TOKEN, { user: USERS.ann, team: APP.acme_team_id }],
  ]);
  /** Who is at the browser when the sign-in page opens. */
  browser: Session = { user: USERS.ann, team: APP.acme_team_id };
  webhook = "";
  /** The events that a link has not acknowledged, by receipt. */
  readonly queue = new Map<string, Event>();
  link: VendorSocket | undefined;
  #posted = this.posts.length;

  post(fields: Omit<Post, "id">): Post {
    const post = { ...fields, id: `p${++this.#posted}` };
    this.posts.push(post);
    return post;
  }

  /** A user writes. The event goes over the link, and is returned for a webhook to carry. */
  write(author: User, room: string, text: string): Event {
    const post = this.post({ room, author, text });
    const event = { type: "posted", direct: room.includes("+"), post } as const;
    this.queue.set(post.id, event);
    this.link?.send(JSON.stringify({ receipt: post.id, event }));
    return event;
  }

  /** What the bot has said, oldest first. */
  said(room?: string): string[] {
    return this.posts
      .filter((post) => post.author.id === "bot" && post.room === (room ?? post.room))
      .map(({ text }) => text);
  }
}
