import { surfacesOf, type ResolvedTool } from "@mortise/manifest";
import { channelSecretsOf } from "@mortise/manifest/internal";
import type { Surface } from "@mortise/surfaces";
import { shortfallOf } from "../auth/shortfall.js";
import { accountFor, type Wallet } from "../auth/wallet.js";
import { proofHandleOf } from "../channels/live.js";
import { configHolesOf } from "../config/customer-values.js";
import { clientHandlesOf } from "../config/fields.js";
import { configValue } from "../config/resolve.js";
import type { ActiveExtension } from "../snapshot/snapshot.js";

/** Whether one surface works for one user, and if not, the next step. */
export interface SurfaceStatus extends Surface {
  /** `withheld` means that this host cannot offer it, whatever anyone sets up. */
  readonly state: "ready" | "setup_needed" | "withheld";
  /** Why it is not ready, in a sentence. */
  readonly reason?: string;
  /** The admin values that are missing. */
  readonly configure?: readonly string[];
  /** The vendor to connect. */
  readonly connect?: string;
  /** A channel that nobody has begun to set up, beside tools that may be all that is wanted. */
  readonly optional?: true;
}

/** Derived each time from the record, the configuration and the accounts. It is never stored. */
export function readinessOf(
  extension: ActiveExtension,
  wallet: Wallet,
  channelStep: Step | undefined,
): SurfaceStatus[] {
  const tools = new Map(extension.manifest.tools.map((tool) => [String(tool.id), tool]));
  return surfacesOf(extension.manifest).map((surface) => {
    const tool = surface.kind === "tool" ? tools.get(surface.id) : undefined;
    const withheld = extension.withheld.get(`${surface.kind}:${surface.id}`);
    if (withheld) return { ...surface, state: "withheld", reason: withheld };
    if (extension.problem) return { ...surface, state: "setup_needed", reason: extension.problem };
    const step = tool
      ? toolStep(extension, tool, wallet)
      : surface.kind === "channel"
        ? channelStep
        : vendorStep(extension, surface.id, wallet);
    return step ? { ...surface, state: "setup_needed", ...step } : { ...surface, state: "ready" };
  });
}

export type Step = Pick<SurfaceStatus, "reason" | "configure" | "connect" | "optional">;

function toolStep(
  extension: ActiveExtension,
  tool: ResolvedTool,
  wallet: Wallet,
): Step | undefined {
  const missing = missingConfigFor(extension, tool);
  if (missing.length > 0) return configureStep(missing);
  for (const { vendor, scopes, required } of tool.credentials) {
    if (vendor === undefined || !required) continue;
    const reason = shortfallOf(extension, vendor, accountFor(wallet, extension, vendor), scopes);
    if (reason) return { reason, connect: vendor };
  }
  return undefined;
}

function vendorStep(extension: ActiveExtension, vendor: string, wallet: Wallet): Step | undefined {
  const account = accountFor(wallet, extension, vendor);
  const reason =
    account?.lastError === "rejected"
      ? `${vendor} rejected the account's credentials.`
      : shortfallOf(extension, vendor, account, []);
  if (!reason) return undefined;
  const recipe = extension.manifest.auth.find((auth) => auth.vendor === vendor)?.recipe;
  const client = recipe?.method === "oauth2_code" ? recipe.client_credentials : undefined;
  const needed = [client?.client_id_handle, client?.client_secret_handle];
  const missing = unset(
    extension,
    needed.flatMap((handle) => handle ?? []),
  );
  return { ...(missing.length > 0 ? configureStep(missing) : { reason }), connect: vendor };
}

export function configureStep(configure: readonly string[]): Step {
  return { reason: `The operator has not configured ${configure.join(", ")}.`, configure };
}

/** A tool waits for the values that it names, and for required ones that serve no other surface. */
export function missingConfigFor(extension: ActiveExtension, tool: ResolvedTool): string[] {
  const required = extension.config.fields
    .filter(
      ({ required: isRequired, handle }) => isRequired && !configValue(extension.config, handle),
    )
    // Code is bound to all the required values that it can read, so it waits for each.
    .filter(
      ({ handle, secret }) => (!tool.http && !secret) || !claimedHandles(extension).has(handle),
    )
    .map((field) => field.handle);
  const stored = tool.credentials.filter((c) => c.vendor === undefined && c.required);
  return unset(extension, [...required, ...configHolesOf(tool), ...stored.map((c) => c.handle)]);
}

/** The handles of the OAuth clients that its sign-ins use. */
export function clientHandlesIn({ auth }: ActiveExtension["manifest"]): (string | undefined)[] {
  return auth.flatMap(({ vendor, recipe }) =>
    recipe?.method === "oauth2_code" ? Object.values(clientHandlesOf(vendor, recipe)) : [],
  );
}

/** The handles that the channel, a sign-in or some one tool is known to use. */
function claimedHandles({ manifest }: ActiveExtension): Set<string | undefined> {
  const { channel, tools } = manifest;
  const verification = channel?.ingress?.verification;
  return new Set([
    verification && proofHandleOf(verification),
    channel?.ingress?.handshake?.secret_handle,
    ...(channel?.egress ?? []).flatMap(channelSecretsOf).map(({ handle }) => handle),
    ...clientHandlesIn(manifest),
    ...tools.flatMap((tool) => tool.credentials.flatMap((c) => (c.vendor ? [] : c.handle))),
  ]);
}

function unset({ config }: ActiveExtension, handles: readonly string[]): string[] {
  return [...new Set(handles)].filter((handle) => configValue(config, handle) === undefined);
}
