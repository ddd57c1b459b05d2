import { MortiseError } from "@mortise/surfaces";
import type { Context } from "../../context.js";
import { readAtMost } from "../../egress/messages.js";
import { PRIVATE_HEADERS } from "../../http/page.js";
import type { Route } from "../../http/router.js";
import { grantFromKey } from "../key.js";
import { authorizationUrl } from "../oauth/sign-in.js";
import { usesOAuth } from "../vendors.js";
import { completeSignIn, countKey, deliver, findOpen, linkExpired } from "./complete.js";
import { endPage, failurePage, keyForm } from "./pages.js";

const MAX_FORM_BYTES = 256 * 1024;

export function connectRoutes(context: Context): Route[] {
  const asPage =
    (
      handle: (context: Context, request: Request, part: string) => Promise<Response>,
    ): Route["handle"] =>
    (request, [part = ""]) =>
      handle(context, request, part).catch((error: unknown) => {
        if (MortiseError.is(error)) return failurePage(error);
        throw error;
      });
  const ticket = /\/connect\/([^/]+)$/;
  return [
    { method: "GET", path: ticket, handle: asPage(openLink) },
    { method: "POST", path: ticket, handle: asPage(submitKey) },
    { method: "GET", path: /\/oauth\/([^/]+)\/callback$/, handle: asPage(takeCallback) },
  ];
}

/** Opening a link uses nothing up, because chat apps fetch links to preview them. */
async function openLink(context: Context, _: Request, ticket: string): Promise<Response> {
  const open = await findOpen(context, "ticket", ticket);
  const { vendor, connection } = open;
  if (!usesOAuth(vendor)) return keyForm(open);
  const { details } = connection;
  if (!details.request) throw linkExpired();
  const location = authorizationUrl(context, vendor, details, details.request);
  const headers = { ...PRIVATE_HEADERS, "referrer-policy": "no-referrer", location };
  return new Response(null, { status: 303, headers });
}

async function submitKey(context: Context, request: Request, ticket: string): Promise<Response> {
  const { store, transport } = context;
  const open = await findOpen(context, "ticket", ticket);
  const { vendor, connection } = open;
  if (usesOAuth(vendor)) throw linkExpired();
  await countKey(store, connection);

  const form = await readAtMost(request.body, MAX_FORM_BYTES);
  if (!form) return keyForm(open, { problem: "That is too long to be a key.", values: {} });
  const values = Object.fromEntries(new URLSearchParams(form.toString()));
  const grant = await grantFromKey(transport, vendor, values).catch((error: unknown) => {
    if (MortiseError.is(error)) return error;
    throw error;
  });
  if (MortiseError.is(grant)) return keyForm(open, { problem: grant.message, values });
  return endPage(vendor, await deliver(store, connection, grant));
}

async function takeCallback(context: Context, request: Request, vendor: string): Promise<Response> {
  const answer = new URL(request.url).searchParams;
  const open = await findOpen(context, "state", answer.get("state") ?? "");
  // Each vendor has its own callback, so that one cannot answer another's sign-in.
  if (open.vendor.id !== vendor) throw linkExpired();
  return endPage(open.vendor, await completeSignIn(context, open, answer));
}
