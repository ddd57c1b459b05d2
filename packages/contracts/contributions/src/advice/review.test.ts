import { describe, expect, it } from "vitest";
import { brief, cardTools, everything, minimal, parse, type Edits } from "../../test/manifests.js";
import { installBlockers } from "../index.js";

const CARDS = "contributes.capabilities";

function review(edits: Edits) {
  const { ok, issues } = parse(everything(edits));
  return { ok, codes: issues.map(({ code }) => code), blocks: installBlockers(issues).length > 0 };
}

it("has nothing to say about a sound manifest", () => {
  expect(review({})).toEqual({ ok: true, codes: [], blocks: false });
});

describe("warnings that refuse an install", () => {
  const unsafePath = { ok: true, codes: ["unsafe_path"], blocks: true };
  const unchecked = [
    "contributes.processes.0.cwd",
    "contributes.agent.path",
    `${CARDS}.0.fragment`,
    ...[0, 1, 2, 3].map((index) => `${CARDS}.${index}.skill`),
  ];

  it.each(["entry", "server", "contributes.environment.fragment", "contributes.bin", ...unchecked])(
    "%s may not leave the package",
    (path) => {
      for (const value of ["/etc/x", "..\\x", "a\\b", "C:x", "c:/x", "a\0b"]) {
        expect(review({ [path]: value })).toEqual(unsafePath);
      }
    },
  );

  it.each(unchecked)('%s may have no ".." part, though the format allows it', (path) => {
    expect(review({ [path]: "a/../.." })).toEqual(unsafePath);
    expect(review({ [path]: "./a..b/..c" }).codes).toEqual([]);
  });

  it("a watched path may not leave the workspace", () => {
    expect(review({ "contributes.files.0.path": "..\\x" })).toEqual(unsafePath);
  });

  it.each(["bin:/tmp", "bin;x"])("bin may not be %j, which is two PATH entries", (value) => {
    expect(review({ "contributes.bin": value })).toEqual(unsafePath);
  });

  it.each(["0.catalog.guide.url", "0.probe.url", "1.loginUrl", "1.homeUrl", "3.install"])(
    "a card's %s may not run code",
    (path) => {
      for (const value of [
        "javascript:x()",
        " JavaScript:x()",
        "java\tscript:x()",
        "data:text/html,x",
      ]) {
        const expected = { ok: true, codes: ["unsafe_url"], blocks: true };
        expect(review({ [`${CARDS}.${path}`]: value })).toEqual(expected);
      }
    },
  );

  it("are not hidden by a flood of other warnings", () => {
    const noise = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`x${index}`, 0]));
    const { issues } = parse(minimal({ ...noise, entry: "/etc/x" }));
    expect(brief(installBlockers(issues))).toEqual(["warning unsafe_path entry"]);
  });
});

describe("other warnings", () => {
  const only = (code: string) => ({ ok: true, codes: [code], blocks: false });

  it.each(["", "/tides", " GET /a", "* /a", "GET a", "GET /a?b", "GET /a/../b", "GET /a b"])(
    "the route %j is malformed",
    (route) => {
      expect(review({ "permissions.daemon.0": route })).toEqual(only("malformed_route"));
    },
  );

  it.each<[string, unknown]>([
    ["permissions.sandbox.1", "GET /tides/*"],
    ["contributes.views.1", { id: "chart", label: "Again", surface: "rail" }],
    ["contributes.commands.1", { command: "tides.refresh", title: "Again" }],
    ["contributes.processes.1", { name: "gauge", command: "other" }],
    ["contributes.settings.1.key", "datum"],
    [`${CARDS}.4.id`, "buoy"],
    [`${CARDS}.0.fields.1.key`, "token"],
  ])("%s repeats a name", (path, value) => {
    expect(review({ [path]: value })).toEqual(only("repeated_name"));
  });

  it.each([
    ["contributes.processes.0.autostart", ' Did you mean "autoStart"?'],
    ["permisions", ' Did you mean "permissions"?'],
    [`${CARDS}.1.mcp`, ""],
    ["homepage", ""],
  ])("the unknown key %s is reported", (path, hint) => {
    const { issues } = parse(everything({ [path]: true }));
    expect(issues).toMatchObject([
      { code: "unknown_key", message: `There is no such key here, so it is ignored.${hint}` },
    ]);
  });

  it("a card's mcp is deprecated", () => {
    expect(brief(parse(cardTools()).issues)).toEqual([
      "warning deprecated_key contributes.capabilities[0].mcp",
    ]);
  });

  it("a reserved name matters only when it would name a server", () => {
    expect(review({ name: "web" }).codes).toEqual([]);
    expect(review({ name: "web", "contributes.tools.perCard": undefined })).toEqual(
      only("reserved_name"),
    );
  });
});
