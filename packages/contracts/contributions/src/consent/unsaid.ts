import type { ResolvedExtensionManifest } from "@mortise/manifest";
import { findSandbox } from "@mortise/manifest/internal";
import type { Power, PowerDescription } from "@mortise/powers";
import { contributionsOf } from "../runtime/contributions.js";
import { toolServersOf, type ToolServer } from "../runtime/tool-servers.js";
import type { BackgroundProcess, Contributes, IntenticManifest } from "../schema/manifest.js";
import { describeCard } from "./cards.js";

const UNCONFINED = {
  prefix: "unconfined",
  text: "runs unconfined, and can read all that the host can",
  group: "unconfined",
} as const;
const CONFINED = {
  prefix: "confined",
  text: "runs in a sandbox, where it reaches only what is listed here and holds its cards' secrets",
  group: "code",
} as const;

type HowItRuns = typeof UNCONFINED | typeof CONFINED;

/** The contribution points that Mortise uses to serve an extension's tools. */
const SUPPORTED_POINTS: ReadonlySet<string> = new Set<keyof Contributes>([
  "processes",
  "capabilities",
  "tools",
]);

function describeServer({ server }: IntenticManifest, how: HowItRuns): PowerDescription[] {
  if (server === undefined) return [];
  const sentence = `its server bundle ${server} ${how.text}`;
  return [{ key: `${how.prefix}:server`, sentence, group: how.group }];
}

function* describeProcess(process: BackgroundProcess, how: HowItRuns): Generator<PowerDescription> {
  const { name, command, cwd } = process;
  yield {
    key: `${how.prefix}:process:${name}`,
    sentence: `its process "${name}" ${how.text}; the command${cwd ? ` in ${cwd}` : ""} is: ${command}`,
    group: how.group,
  };
  if (!process.preview) return;
  const sentence = `asks to publish the port of its process "${name}" through a tunnel`;
  yield { key: `process-preview:${name}`, sentence, group: "connects" };
}

function describeSettings({ settings = [] }: Contributes): PowerDescription[] {
  return settings
    .filter(({ secret, env }) => secret && env)
    .map(({ key }) => ({
      key: `setting-secret-env:${key}`,
      sentence: `the "${key}" setting is a secret, and the agent can read it from its shell`,
      group: "secrets",
    }));
}

function describeUnused({ entry, permissions, contributes }: IntenticManifest): PowerDescription[] {
  const idle = Object.entries({ entry, ...contributes, permissions })
    .filter(([key, value]) => value !== undefined && !SUPPORTED_POINTS.has(key))
    .map(([key]) => key);
  if (idle.length === 0) return [];
  const sentence = `this host records these but does not use them: ${idle.join(", ")}`;
  return [{ key: "not-acted-on", sentence }];
}

/**
 * Lists the settings that Mortise will ignore inside the parts of an intentic manifest that it
 * supports. It uses only the settings that are needed to run tools.
 */
function* describeIgnoredDetails(
  { server, contributes = {} }: IntenticManifest,
  serving: readonly ToolServer[],
): Generator<PowerDescription> {
  const { processes = [], capabilities = [] } = contributes;
  const idle = [
    ...(server !== undefined && serving.every(({ servedBy }) => servedBy === "process")
      ? [server]
      : []),
    ...processes
      .filter(
        (process) => !serving.some((one) => "process" in one && one.process.name === process.name),
      )
      .map(({ name }) => `the process "${name}"`),
  ];
  if (idle.length > 0) {
    const sentence = `this host starts only code that serves tools, so it does not start: ${idle.join(", ")}`;
    yield { key: "not-started", sentence };
  }
  if (capabilities.length > 0) {
    const sentence =
      "this host stores its cards' answers, but exports none to a shell, sends no probe and builds no image";
    yield { key: "cards-not-acted-on", sentence };
  }
}

/**
 * Returns extra lines for the consent screen, for risks that intentic's own sentences omit. They
 * only explain, so upgrades are still compared by `manifest.powers`. Empty for other formats.
 */
export function unsaidPowers(manifest: ResolvedExtensionManifest): Power[] {
  const declared = contributionsOf(manifest);
  if (declared === undefined) return [];
  const { contributes = {} } = declared;
  const how = findSandbox(manifest) ? CONFINED : UNCONFINED;
  return [
    ...describeServer(declared, how),
    ...(contributes.processes ?? []).flatMap((process) => [...describeProcess(process, how)]),
    ...(contributes.capabilities ?? []).flatMap((card) => [...describeCard(card)]),
    ...describeSettings(contributes),
    ...describeUnused(declared),
    ...describeIgnoredDetails(declared, toolServersOf(manifest)),
  ].map((description) => ({ ...description, implied: true, reach: [] }));
}
