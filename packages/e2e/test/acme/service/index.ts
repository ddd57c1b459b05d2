import { until, type FakeVendor, type RoutedRequest } from "@mortise/testkit";
import { MESSAGE_LIMIT, type Post, type Room, type User } from "../wire.js";
import { serveSignIn } from "./sign-in.js";
import { USERS, World, type Session } from "./world.js";

interface Body extends Pick<Post, "text" | "thread" | "tag"> {
  upload?: { name: string; type: string; data: string };
  url: string;
}

interface Asked extends RoutedRequest<Body>, Session {
  query: Record<string, string | undefined>;
}

const users: User[] = Object.values(USERS);

function refuse(status: number, why: string): never {
  throw new Response(why, { status });
}

function paged<Item>(all: Item[], { query }: Asked) {
  const start = Number(query.cursor ?? 0);
  const end = start + Number(query.limit ?? 1_000);
  return { items: all.slice(start, end), next: end < all.length ? String(end) : undefined };
}

/** Makes a fake vendor behave as Acme. */
export function serveAcme(vendor: FakeVendor): World {
  const world = new World();
  serveSignIn(vendor, world);

  const api = (pattern: string, answer: (asked: Asked) => unknown) =>
    vendor.route<Body>(pattern.replace(" ", " https://api.acme.example/v1"), (request) => {
      const token = request.headers.get("authorization")?.replace("Bearer ", "");
      const query = Object.fromEntries(request.url.searchParams);
      try {
        const session = world.tokens.get(token ?? "") ?? refuse(401, "no_token");
        if (request.body.text?.length > MESSAGE_LIMIT) refuse(400, "too_long");
        return answer({ ...request, ...session, query });
      } catch (error) {
        if (error instanceof Response) return error;
        throw error;
      }
    });

  const userOf = (id?: string) => users.find((one) => one.id === id) ?? refuse(404, "no_user");
  const roomsOf = (user: User): Room[] =>
    [...world.rooms]
      .filter(([, members]) => members.includes(user.id))
      .map(([id, members]) => {
        const other = id.includes("+") ? members.find((one) => one !== user.id) : undefined;
        return { id, name: id, other: other === undefined ? undefined : userOf(other) };
      });
  const roomOf = ({ params, user }: Asked) =>
    roomsOf(user).find(({ id }) => id === params.room) ?? refuse(404, "no_room");
  const postsOf = (asked: Asked) => {
    const { id } = roomOf(asked);
    return world.posts.filter(({ room }) => room === id);
  };
  const postOf = (asked: Asked) =>
    postsOf(asked).find(({ id }) => id === asked.params.post) ?? refuse(404, "no_post");
  const ownPostOf = (asked: Asked) =>
    postOf(asked).author.id === asked.user.id ? postOf(asked) : refuse(403, "not_yours");
  const includes = (text: string, { query }: Asked) =>
    text.toLowerCase().includes(query.query?.toLowerCase() ?? "");

  api("GET /me", ({ user, team }) => ({ ...user, team }));
  api("GET /users/{user}", ({ params }) => userOf(params.user));
  api("GET /users", (asked) => {
    const matches = users.filter(({ name }) => includes(name, asked));
    return paged(matches, asked);
  });

  api("GET /rooms", (asked) => paged(roomsOf(asked.user), asked));
  api("GET /rooms/{room}", roomOf);
  api("GET /rooms/{room}/members", (asked) =>
    paged(world.rooms.get(roomOf(asked).id)!.map(userOf), asked),
  );
  api("PUT /directs/{user}", ({ params, user }) => {
    const members = [user.id, userOf(params.user).id].sort();
    world.rooms.set(members.join("+"), members);
    return { id: members.join("+") };
  });

  api("GET /rooms/{room}/posts", (asked) => {
    const { tag, thread } = asked.query;
    const posts = postsOf(asked).filter((one) => (tag ? one.tag === tag : one.thread === thread));
    return paged(tag || thread ? posts : posts.reverse(), asked);
  });
  api("POST /rooms/{room}/posts", (asked) => {
    const { text, thread, tag, upload } = asked.body;
    const post = world.post({ room: roomOf(asked).id, author: asked.user, text, thread, tag });
    if (upload) world.files.set(post.id, Buffer.from(upload.data, "hex"));
    return Object.assign(post, upload && { files: [{ ...upload, id: post.id }] });
  });
  api("GET /rooms/{room}/posts/{post}", postOf);
  api("PATCH /rooms/{room}/posts/{post}", (asked) =>
    Object.assign(ownPostOf(asked), { text: asked.body.text }),
  );
  api("DELETE /rooms/{room}/posts/{post}", (asked) =>
    world.posts.splice(world.posts.indexOf(ownPostOf(asked)), 1).at(0),
  );
  const reaction = (asked: Asked) =>
    `${postOf(asked).id} ${asked.user.id} ${asked.query.emoji ?? ""}`;
  api("PUT /rooms/{room}/posts/{post}/reactions", (asked) => {
    world.reactions.add(reaction(asked));
    return postOf(asked);
  });
  api("DELETE /rooms/{room}/posts/{post}/reactions", (asked) => {
    for (const one of world.reactions) {
      if (one.startsWith(reaction(asked))) world.reactions.delete(one);
    }
    return postOf(asked);
  });
  api("GET /search", (asked) => {
    const isReadable = ({ room }: Post) => world.rooms.get(room)?.includes(asked.user.id);
    const matches = world.posts.filter((post) => isReadable(post) && includes(post.text, asked));
    return paged(matches.reverse(), asked);
  });
  api("GET /files/{file}", ({ params }) => {
    return new Response(world.files.get(params.file!) ?? refuse(404, "no_file"));
  });

  api("POST /webhook", ({ body }) => ({ url: (world.webhook = body.url) }));
  // The other way to listen: asking for what follows a receipt acknowledges all up to it.
  api("GET /events", async ({ query, signal }) => {
    const seen = [...world.queue.keys()];
    for (const receipt of seen.slice(0, seen.indexOf(query.after ?? "") + 1)) {
      world.queue.delete(receipt);
    }
    await until("an event", () => signal.aborted || world.queue.size > 0);
    return [...world.queue];
  });
  api("POST /links", () => ({ url: "wss://link.acme.example/events" }));
  vendor.socket("/events", (link) => {
    world.link = link;
    link.onMessage((receipt) => world.queue.delete(receipt));
    for (const [receipt, event] of world.queue) link.send(JSON.stringify({ receipt, event }));
  });
  return world;
}
