import type { ExtensionBundle } from "@mortise/adapters";
import {
  createHost,
  type Agent,
  type CallRequest,
  type CallResult,
  type Host,
  type Logger,
  type Turn,
} from "@mortise/host";
import { inMemory } from "@mortise/store/sqlite";
import { fakeVendor } from "../vendor/fake-vendor.js";
import { browse } from "./browse.js";
import { bundleLoader, sandboxes } from "./built.js";
import { declaredOrigins } from "./origins.js";
import type { TestHost, TestHostOptions } from "./test-host.js";
import { createSigner, webhookRequest, type WebhookOptions } from "./webhook.js";

export const TESTER = "tester";

const publicUrl = "https://mortise.test";

const echo: Agent = ({ messages }) => `You said: ${messages.at(-1)?.text}`;

/** Starts a host that sends all of its bundles' requests to a fake vendor. Close it afterwards. */
export async function testHost(options: TestHostOptions = {}): Promise<TestHost> {
  const { vendor = fakeVendor(), origins = [], requestTimeoutMs, agent = echo, ...rest } = options;
  const { extensions = [], catalog = [] } = rest;
  const bundles = [...extensions, ...catalog.map(({ bundle }) => bundle)];
  const config = { ...rest.config };
  const secrets = new Map<string, WebhookOptions["secret"]>();
  for (const bundle of bundles) {
    const signer = createSigner(bundle.manifest, config);
    // Do not generate a secret for a catalog bundle. The test configures it, as an operator would.
    const isKnown = Object.keys(signer.config).every((handle) => config[handle] !== undefined);
    if (!extensions.includes(bundle) && !isKnown) continue;
    Object.assign(config, signer.config);
    secrets.set(bundle.manifest.id, signer.secret);
  }

  const declared = bundles.flatMap(({ manifest }) => declaredOrigins(manifest, config));
  const originMap: Record<string, string> = {};
  for (const origin of [...declared, ...origins]) originMap[origin] = await vendor.standIn(origin);

  const turns: Turn[] = [];
  const log: string[] = [];
  const host = await createHost({
    users: "senders",
    ...rest,
    config,
    loaders: [bundleLoader(bundles), ...(rest.loaders ?? sandboxes())],
    publicUrl,
    store: rest.store ?? inMemory(),
    logger: loggerInto(log),
    // Set every option, so that none is read from the environment.
    network: { originMap, privateOrigins: [], proxy: "", resolve, timeoutMs: requestTimeoutMs },
    agent(turn) {
      turns.push(turn);
      return agent(turn);
    },
  }).catch(async (error: unknown) => {
    await vendor.close();
    throw error;
  });

  return {
    host,
    vendor,
    turns,
    log,
    webhook: (payload, given = {}) => postWebhook({ host, extensions, secrets }, payload, given),
    call: (tool, input, { user = TESTER, approve = false } = {}) =>
      call(host, { user, tool, input }, approve),
    connect: (id, values, { user = TESTER } = {}) =>
      host.accounts.connect({ user, vendor: id, values }),
    browse: (url) => browse({ host, publicUrl, originMap }, url),
    drain: () => host.channels.drain(),
    close: () => host.close().finally(() => vendor.close()),
  };
}

async function resolve(): Promise<readonly string[]> {
  return [];
}

function loggerInto(log: string[]): Logger {
  const at =
    (level: keyof Logger): Logger["info"] =>
    (fields, message) =>
      void log.push(`${level}: ${message} ${JSON.stringify(fields)}`);
  return { debug: at("debug"), info: at("info"), warn: at("warn"), error: at("error") };
}

async function call(host: Host, request: CallRequest, approve: boolean): Promise<CallResult> {
  const result = await host.tools.call(request);
  if (result.ok || !result.approval || !approve) return result;
  await host.approvals.approve(result.approval.id, { by: request.user });
  return host.tools.call(request);
}

interface Receiver {
  readonly host: Host;
  readonly extensions: readonly ExtensionBundle[];
  readonly secrets: ReadonlyMap<string, WebhookOptions["secret"]>;
}

async function postWebhook(
  { host, extensions, secrets }: Receiver,
  payload: unknown,
  options: WebhookOptions,
): Promise<Response> {
  // Avoid listing extensions if possible, because that is slower than the request itself.
  const passed = extensions.find(({ manifest }) => manifest.id === options.channel);
  const candidates = passed ? [passed] : await host.extensions.list(TESTER);
  const [target, other] = candidates.flatMap(({ manifest: { id, channel } }) => {
    const ingress = channel?.ingress;
    return ingress && id === (options.channel ?? id) ? { id, ingress } : [];
  });
  if (!target) throw new Error("No matching extension with a [channel.ingress] is installed.");
  if (other) throw new Error('Several extensions have a webhook. Name one in "channel".');
  const { id, ingress } = target;
  const url = `${publicUrl}/webhooks/extensions/${id}/${ingress.route_suffix}`;
  const secret = options.secret ?? secrets.get(id);
  return host.fetch(webhookRequest(url, ingress.verification, payload, { ...options, secret }));
}
