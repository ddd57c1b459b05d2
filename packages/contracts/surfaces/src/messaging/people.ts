import * as z from "zod";
import {
  conversation,
  extras,
  identity,
  nextPage,
  nonEmpty,
  page,
  person,
  userRef,
} from "./nouns.js";

export const people = {
  get_user_info: {
    description:
      "Reads one person's profile: names, title, status, time zone and presence, as far as this " +
      "service has them.",
    input: z.strictObject({ user_ref: userRef }),
    output: z.strictObject({
      ...identity,
      real_name: z.string().optional(),
      status_text: z.string().optional(),
      status_emoji: z.string().optional(),
      timezone: z.string().optional().describe("An IANA name, such as Europe/Lisbon."),
      title: z.string().optional(),
      is_bot: z.boolean().optional(),
      presence: z.enum(["active", "away", "unknown"]).optional(),
      ...extras,
    }),
  },
  resolve_user: {
    description:
      "Finds people by name or handle, and gives each one's user_ref. A page with no matches may " +
      "still have a next_cursor. If several people fit, ask the user which one is meant.",
    input: z.strictObject({ query: nonEmpty.describe("A name or a handle."), ...page }),
    output: z.strictObject({ matches: z.array(person), ...nextPage, ...extras }),
  },
  list_members: {
    description: "Lists the people in a conversation.",
    input: z.strictObject({ conversation, ...page }),
    output: z.strictObject({ members: z.array(person), ...nextPage, ...extras }),
  },
  whoami: {
    description:
      "Names the connected account, which these tools act as. It may be a bot, and need not be " +
      "the person you are talking to.",
    input: z.strictObject({}),
    output: z.strictObject({ ...identity, ...extras }),
  },
};
