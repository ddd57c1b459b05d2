import fc from "fast-check";
import { stringify } from "smol-toml";
import { beforeAll, describe, expect, it } from "vitest";
import { parseManifest, type ResolvedExtensionManifest } from "@mortise/manifest";
import { diffPowers, type Power } from "@mortise/powers";
import { isJsonList, isJsonObject, type Json, type JsonObject } from "@mortise/surfaces";
import { canonicalJson } from "@mortise/surfaces/internal/json";
import { manifests } from "../../test/soundness/manifests.js";
import { mutantsOf, vocabularyOf } from "../../test/soundness/mutations.js";
import { permitted } from "../../test/soundness/permitted.js";
import { shownBy } from "../../test/soundness/shown.js";
import { schemaProblem } from "../schemas/validate.js";

const seed = 20_241;
const MANIFESTS = 30;
const MUTANTS_OF_EACH = 50;

interface Upgrade {
  readonly edit: string;
  readonly before: ResolvedExtensionManifest;
  readonly after: ResolvedExtensionManifest;
  /** How many probes the new version lets through. */
  readonly probes: number;
  /** Those that the old version refused. */
  readonly gained: string[];
}

const problems = new Map<string, string | undefined>();

function checkSchema(schema: Parameters<typeof schemaProblem>[0]): string | undefined {
  const key = JSON.stringify(schema);
  if (!problems.has(key)) problems.set(key, schemaProblem(schema));
  return problems.get(key);
}

const parse = (document: Json, comment = "") =>
  parseManifest(comment + stringify(document), { checkSchema });

function resolve(document: Json, comment = ""): ResolvedExtensionManifest {
  const result = parse(document, comment);
  if (result.ok) return result.manifest;
  const reasons = result.issues.map(({ path, message }) => `${path}: ${message}`);
  return expect.unreachable(`The generator made a refused manifest:\n${reasons.join("\n")}\n`);
}

function upgrade(edit: string, before: Upgrade["before"], after: Upgrade["after"]): Upgrade {
  const [old, now] = [new Set(permitted(before)), permitted(after)];
  return { edit, before, after, probes: now.length, gained: now.filter((each) => !old.has(each)) };
}

const documents = fc.sample(manifests, { seed, numRuns: MANIFESTS, unbiased: true });

describe("the diff, against what the host permits", () => {
  let upgrades: Upgrade[] = [];

  beforeAll(() => {
    const vocabulary = vocabularyOf(documents);
    upgrades = documents.flatMap((document, index) => {
      const original = resolve(document);
      const size = { minLength: MUTANTS_OF_EACH, maxLength: MUTANTS_OF_EACH };
      const choice = fc.subarray(mutantsOf(document, vocabulary), size);
      const chosen = fc.sample(choice, { seed: seed + index, numRuns: 1, unbiased: true }).flat();
      return chosen.flatMap(({ edit, document: edited }) => {
        const result = parse(edited);
        if (!result.ok) return [];
        const mutant = result.manifest;
        return [upgrade(edit, original, mutant), upgrade(`undo ${edit}`, mutant, original)];
      });
    });
  });

  it("calls every edit widened that lets a new call or request through", () => {
    const unasked = upgrades.filter(
      (each) => diffPowers(each.before, each.after).verdict !== "widened",
    );
    const escapes = unasked.flatMap(({ edit, gained }) =>
      gained.slice(0, 1).map((each) => [edit, each]),
    );
    expect(escapes).toEqual([]);

    // Enough of each kind of case for the line above to mean something.
    expect(unasked.length).toBeGreaterThan(500);
    expect(unasked.filter(({ probes }) => probes > 50).length).toBeGreaterThan(400);
    expect(upgrades.filter(({ gained }) => gained.length > 0).length).toBeGreaterThan(400);
  });

  it.each([
    "same",
    "rank",
    "atMost",
    "restriction",
    "origin",
    "url",
    "schema",
    "mostSpecific",
    "superset",
  ])("would catch a %s ordering that let anything pass", (order) => {
    const broken = ({ powers }: ResolvedExtensionManifest): { powers: Power[] } =>
      JSON.parse(JSON.stringify({ powers }).replaceAll(`"order":"${order}"`, '"order":"nothing"'));
    const isEscape = ({ before, after, gained }: Upgrade) =>
      gained.length > 0 && diffPowers(broken(before), broken(after)).verdict !== "widened";
    expect(upgrades.some(isEscape)).toBe(true);
  });
});

describe("the diff, against what the model is shown of a reply", () => {
  const choices: Record<string, (Json | undefined)[]> = {
    keep: [undefined, ["id"], ["id", "salary"], ["owner"], ["owner.id"], ["rows.id"]],
    select: [undefined, "/rows", "/owner"],
    drop_if: [undefined, "hidden", "other"],
    error: [undefined, "/fault", "/salary"],
    format: [undefined, "text"],
    skip_empty: [false, true],
  };
  const edits = Object.entries(choices).flatMap(([key, values]) =>
    values.map((value) => [key, value] as const),
  );
  const combinations = Object.entries(choices)
    .reduce<JsonObject[]>(
      (all, [key, values]) =>
        all.flatMap((some) =>
          values.map((value) => (value === undefined ? some : { ...some, [key]: value })),
        ),
      [{}],
    )
    .flatMap(({ skip_empty, ...unpaged }) => [
      { ...unpaged, skip_empty },
      ...(skip_empty ? [unpaged] : []),
    ]);

  function reading({ skip_empty, ...response }: JsonObject): Json {
    const paging = { style: "page", input: "page", max_pages: 2, skip_empty };
    const http = {
      method: "GET",
      url: "https://api.acme.example/staff",
      ...(Object.keys(response).length > 0 && { response }),
      ...(skip_empty !== undefined && { paging }),
    };
    const input = { page: { type: "integer", optional: true } };
    const tool = { id: "acme.staff", description: "Lists.", default_permission: "allow" };
    return {
      schema_version: "mortise.extension.v1",
      id: "acme",
      name: "Acme",
      version: "1.0.0",
      description: "A desk.",
      tools: [{ ...tool, effects: ["network"], input, http }],
    };
  }

  it("calls every edit widened that shows a value which was hidden", async () => {
    const versions = new Map<string, { manifest: Upgrade["after"]; shown: Set<string> }>();
    for (const settings of combinations) {
      const result = parse(reading(settings));
      if (!result.ok) continue;
      const { manifest } = result;
      versions.set(canonicalJson(settings), { manifest, shown: await shownBy(manifest.tools[0]!) });
    }

    const revealing = new Set<string>();
    const escapes: JsonObject[][] = [];
    for (const settings of combinations) {
      const before = versions.get(canonicalJson(settings));
      for (const [key, value] of edits) {
        const edited = { ...settings, [key]: value };
        const after = versions.get(canonicalJson(edited));
        if (!before || !after || [...after.shown].every((one) => before.shown.has(one))) continue;
        revealing.add(key);
        const { verdict } = diffPowers(before.manifest, after.manifest);
        if (verdict !== "widened") escapes.push([settings, edited]);
      }
    }
    expect(escapes.slice(0, 5)).toEqual([]);
    // Each field must have revealed something, or the line above says nothing about it.
    expect(revealing).toEqual(new Set(Object.keys(choices)));
  });
});

type Edit = (value: Json, key: string) => Json | undefined;

/** Edits every member, innermost first. `undefined` removes it. */
function rewrite(value: Json, edit: Edit): Json {
  if (isJsonList(value)) return value.map((item) => rewrite(item, edit));
  if (!isJsonObject(value)) return value;
  const members = Object.entries(value).flatMap(([key, member]) => {
    const edited = member === undefined ? undefined : edit(rewrite(member, edit), key);
    return edited === undefined ? [] : [[key, edited]];
  });
  return Object.fromEntries(members);
}

const at =
  (keys: RegExp, change: (value: Json) => Json | undefined): Edit =>
  (value, key) =>
    keys.test(key) ? change(value) : value;

const reversed: Edit = (value, key) => {
  // Among egress entries that tie, the first wins, so their order is no mere spelling.
  if (isJsonList(value)) return key === "egress" ? value : value.toReversed();
  return isJsonObject(value) ? Object.fromEntries(Object.entries(value).toReversed()) : value;
};

const verdictsAfter = (edit: Edit): Set<string> =>
  new Set(
    documents.slice(0, 12).map((document) => {
      const edited = resolve(rewrite(document, edit), "# A comment.\n");
      return diffPowers(resolve(document), edited).verdict;
    }),
  );

describe("an upgrade that gains nothing", () => {
  it.each<[string, Edit]>([
    ["reordering tools, lists and keys", reversed],
    ["new help text", at(/^(description|label|display_name|version)$/, () => "Other words.")],
    [
      "host names in capitals",
      at(/^(host|host_pattern)$/, (host) => (typeof host === "string" ? host.toUpperCase() : host)),
    ],
  ])("is equal after %s", (_name, edit) => {
    expect(verdictsAfter(edit)).toEqual(new Set(["equal"]));
  });

  const firstOnly = (list: Json): Json => (isJsonList(list) ? list.slice(0, 1) : list);

  it.each<[string, Edit]>([
    ["denying every tool", at(/^default_permission$/, () => "deny")],
    ["closing gates", at(/^(loop_run|product)$/, () => "forbidden")],
    ["removing a tool", at(/^tools$/, firstOnly)],
    ["removing targets", at(/^network_targets$/, () => undefined)],
    [
      "naming one host",
      at(/^host_pattern$/, (each) => (each === "*.acme.example" ? "c.acme.example" : each)),
    ],
    ["lowering limits", at(/^(max_egress_bytes|\w+_limit_bytes)$/, () => 1)],
    [
      "tightening inputs",
      at(/^(maxLength|enum)$/, (each) => (isJsonList(each) ? firstOnly(each) : 1)),
    ],
    ["removing the channel", at(/^(channel|admin_configuration)$/, () => undefined)],
  ])("narrows by %s", (_name, edit) => {
    const verdicts = verdictsAfter(edit);
    expect(verdicts).toContain("narrowed");
    expect(verdicts).not.toContain("widened");
  });
});

describe("the diff, against what a local server can reach", () => {
  const paths = ["/a", "/a/b", "/a/b/c", "/d"];
  const hosts = ["a.example", "b.example", "*"];
  const servers = fc.record({
    sandbox: fc.option(
      fc.record({
        read: fc.subarray(paths),
        write: fc.subarray(paths),
        network: fc.subarray(hosts),
      }),
      { nil: undefined },
    ),
    project: fc.constantFrom(undefined, "/a", "/d"),
    boundTo: fc.constantFrom(undefined, "a.example", "b.example"),
  });
  type Server = typeof servers extends fc.Arbitrary<infer T> ? T : never;

  function toManifest({ sandbox, project, boundTo }: Server) {
    const audience = sandbox && boundTo ? { scheme: "https", host: boundTo } : undefined;
    const credentials = [
      { handle: "key", vendor: "up", audience, injection: { type: "env", name: "KEY" } },
    ];
    const document = {
      schema_version: "mortise.extension.v1",
      id: "up",
      name: "Up",
      version: "1.0.0",
      description: "A server.",
      mcp: { command: "up", project, sandbox, unconfined: !sandbox, credentials },
      auth: {
        up: { method: "api_key", display_name: "Up", fields: [{ handle: "key", label: "Key" }] },
      },
    };
    return resolve(JSON.parse(JSON.stringify(document)));
  }

  function listReach({ sandbox, project, boundTo }: Server) {
    const { read, write, network } = sandbox ?? { read: [], write: paths, network: hosts };
    const innermost = (path: string) =>
      paths.findLast((one) => path.startsWith(one) && [...read, ...write].includes(one));
    return [
      ...paths.filter((path) => innermost(path)).map((path) => `read ${path}`),
      ...paths
        .filter((path) => write.some((one) => one === innermost(path)))
        .map((path) => `write ${path}`),
      ...hosts
        .filter((host) => network.some((one) => one === host || one === "*"))
        .map((host) => `reach ${host}`),
      ...(sandbox && boundTo ? [boundTo] : [...hosts, "itself"]).map((place) => `key to ${place}`),
      ...(project ? [project] : ["/a", "/d"]).map((folder) => `serve ${folder}`),
    ];
  }

  it("calls every change widened that lets it reach more", () => {
    const pairs = fc.sample(fc.tuple(servers, servers), { seed, numRuns: 150, unbiased: true });
    // Each upgrade changes one thing, or another change would hide a missed one.
    const upgrades = pairs.flatMap(([before, other]) =>
      [
        { project: other.project },
        { boundTo: other.boundTo },
        { sandbox: other.sandbox },
        ...(["read", "write", "network"] as const).map((kind) => ({
          sandbox: before.sandbox && {
            ...before.sandbox,
            [kind]: before.sandbox[kind].slice(0, -1),
          },
        })),
      ].map((change) => ({ before, after: { ...before, ...change } })),
    );
    const gaining = upgrades.filter(({ before, after }) =>
      listReach(after).some((one) => !listReach(before).includes(one)),
    );
    expect(gaining.length).toBeGreaterThan(150);
    expect(
      gaining.filter(
        ({ before, after }) =>
          diffPowers(toManifest(before), toManifest(after)).verdict !== "widened",
      ),
    ).toEqual([]);
  });
});
