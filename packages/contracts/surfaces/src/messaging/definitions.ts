import type * as z from "zod";
import type { MessagingOperation } from "./operations.js";
import { people } from "./people.js";
import { reads } from "./reads.js";
import { writes } from "./writes.js";

interface Definition {
  readonly description: string;
  readonly input: z.ZodType;
  readonly output: z.ZodType;
}

/** Each operation's description and schemas. */
export const definitions = { ...writes, ...reads, ...people } satisfies Record<
  MessagingOperation,
  Definition
>;

/** What the handler of a standard operation is given. */
export type MessagingInput<Operation extends MessagingOperation> = z.infer<
  (typeof definitions)[Operation]["input"]
>;

/** What the handler of a standard operation returns. */
export type MessagingOutput<Operation extends MessagingOperation> = z.infer<
  (typeof definitions)[Operation]["output"]
>;
