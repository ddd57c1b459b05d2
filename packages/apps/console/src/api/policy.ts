import * as z from "zod";
import { MortiseError } from "@mortise/surfaces";
import { parseExactJson } from "@mortise/surfaces/internal/json";
import { name, operation } from "./operation.js";

export const policyOperations = {
  "policy.rules": operation({}, (_, { host }) => host.policy.rules()),
  "policy.explain": operation(
    { user: name, tool: name, client: name, input: z.string(), exposed: z.boolean() },
    async ({ input, ...call }, { host }) =>
      host.policy.explain({ ...call, input: parseInput(input) }),
  ),
  "policy.destinations": operation({}, (_, { host, user }) => host.policy.destinations(user)),
  "policy.forget": operation({ extension: name, destination: name }, (only, { host, user }) =>
    host.policy.forget({ ...only, user }),
  ),
};

function parseInput(text: string): unknown {
  try {
    return parseExactJson(text.trim() || "{}");
  } catch {
    throw new MortiseError(
      "invalid_input",
      'The input is not JSON. Give an object such as {"name": "value"}.',
    );
  }
}
