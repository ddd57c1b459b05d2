import * as z from "zod";
import { host } from "../../schema/address.js";
import { credential } from "../../schema/credential.js";

const { vendor, audience } = credential.shape;

export const nativeCredential = credential.extend({
  vendor: vendor.unwrap().describe("Who issues the account; a key of [auth]."),
  audience: audience
    .unwrap()
    .extend({ host })
    .describe("The only destination that gets the secret."),
});

export type SourceCredential = z.output<typeof nativeCredential>;
