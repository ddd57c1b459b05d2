import { describe, expect, it } from "vitest";
import { unmarkedLeaves } from "@mortise/powers";
import { brief, cardTools, everything, minimal, parse } from "../../test/manifests.js";
import { intenticManifest } from "../schemas.js";

const CARD = "contributes.capabilities.0";
const errorsOf = (json: unknown) =>
  brief(parse(json).issues.filter(({ severity }) => severity === "error"));

it("gives every leaf a meaning", () => {
  expect(unmarkedLeaves(intenticManifest)).toEqual([]);
});

describe("fields", () => {
  it.each<[string, unknown, string]>([
    ["publisher", "Acme", "invalid_value"],
    ["name", "-tides", "invalid_value"],
    ["version", "", "invalid_value"],
    ["engines", undefined, "missing_key"],
    ["category", null, "wrong_type"],
    ["art", "x".repeat(4097), "invalid_value"],
    ["entry", "dist/../ui.js", "invalid_value"],
    ["contributes.views.0.surface", "sidebar", "invalid_value"],
    ["contributes.views.0.surface", undefined, "missing_key"],
    ["contributes.files.0.path", "/etc", "invalid_value"],
    ["contributes.files.0.invalidates", [], "invalid_value"],
    ["contributes.viewers.0.extensions.0", ".grb", "invalid_value"],
    ["contributes.commands.0.command", "refresh", "invalid_value"],
    ["contributes.commands.0.keybinding", "ctrl k", "invalid_value"],
    ["contributes.commands.0.when", "", "invalid_condition"],
    ["contributes.settings.0.key", "Datum", "invalid_value"],
    ["contributes.settings.0.default", [], "invalid_value"],
    ["contributes.settings.0.env", "datum", "invalid_value"],
    ["contributes.environment.fragment", "../x", "invalid_value"],
    ["contributes.capabilities.2.kind", "host", "invalid_value"],
    ["contributes.capabilities.2.kind", undefined, "missing_key"],
    ["contributes.capabilities.2.skill", undefined, "missing_key"],
    ["contributes.capabilities.1.loginUrl", "/login", "invalid_value"],
    [`${CARD}.fields`, [], "invalid_value"],
    [`${CARD}.fields.0.when`, "a == b", "invalid_condition"],
    [`${CARD}.fields.2.default`, true, "wrong_type"],
    [`${CARD}.env.token`, "x", "invalid_value"],
    [`${CARD}.probe.method`, "PUT", "invalid_value"],
    ["contributes.listener.events.0.type", "high-water", "invalid_value"],
    ["contributes.listener.automation.channel", undefined, "missing_key"],
    ["contributes.automationTemplates.0.holdForSeconds", 0, "invalid_value"],
    ["contributes.automationTemplates.0.holdForSeconds", 1.5, "wrong_type"],
    ["contributes.bin", ["bin"], "wrong_type"],
    ["contributes.tools.path", "/mcp", "invalid_value"],
  ])("refuses a bad %s", (path, value, code) => {
    const written = path.replace(/\.(\d+)/g, "[$1]");
    expect(errorsOf(everything({ [path]: value }))).toEqual([`error ${code} ${written}`]);
  });

  it.each<[string, unknown]>([
    ["version", " "],
    ["art", "🌊".repeat(4096)],
    ["entry", undefined],
    ["entry", "/etc/x"],
    ["permissions.sandbox", ["", "nonsense", "GET /a", "GET /a"]],
    ["contributes.settings.0.default", 3],
    ["contributes.settings.0.enum", undefined],
    ["contributes.processes.1", { name: "gauge", command: "x", preview: true }],
    [`${CARD}.env`, {}],
    [`${CARD}.skill`, "../skill.md"],
    [`${CARD}.fields.3.secret`, undefined],
    ["contributes.capabilities.1.mcp", 7],
    ["contributes.capabilities.1.homeUrl", " javascript:void(0) "],
  ])("accepts an odd %s", (path, value) => {
    expect(errorsOf(everything({ [path]: value }))).toEqual([]);
  });
});

describe("rules across fields", () => {
  const worker = { name: "gauge", command: "x" };

  it.each<[string, object, string]>([
    [
      "a card's mcp without a server",
      cardTools({ server: undefined }),
      "card_needs_server contributes.capabilities",
    ],
    [
      "a superseded mcp without a server",
      everything({ server: undefined, [`${CARD}.mcp`]: "mcp" }),
      "card_needs_server contributes.capabilities",
    ],
    [
      "tools of a process that does not exist",
      everything({ "contributes.tools.process": "other" }),
      "tools_need_process contributes.tools.process",
    ],
    [
      "tools of a process whose first namesake has no port",
      everything({ "contributes.processes": [worker, { ...worker, port: "auto" }] }),
      "tools_need_process contributes.tools.process",
    ],
    [
      "tools of a process without a path",
      everything({ "contributes.tools.path": undefined }),
      "tools_need_path contributes.tools.path",
    ],
    [
      "tools that nothing serves",
      minimal({ contributes: { tools: {} } }),
      "tools_need_server contributes.tools",
    ],
    [
      "tools for a card that is not cli",
      everything({ "contributes.tools.perCard": "plotter" }),
      "tools_need_card contributes.tools.perCard",
    ],
    [
      "an exported seed",
      everything({ [`${CARD}.env.OTP`]: "${seed}" }),
      "seed_exported contributes.capabilities[0]",
    ],
    [
      "an exported, encoded seed",
      everything({ [`${CARD}.env.OTP`]: "x${seed:uri}" }),
      "seed_exported contributes.capabilities[0]",
    ],
    [
      "two events of one type",
      everything({ "contributes.listener.events.1.type": "high_water" }),
      "repeated_event contributes.listener.events",
    ],
  ])("refuses %s", (_name, manifest, error) => {
    expect(errorsOf(manifest)).toEqual([`error ${error}`]);
  });

  it("lets a probe use a seed, and a process serve tools without a server", () => {
    expect(errorsOf(everything({ server: undefined, [`${CARD}.probe.url`]: "${seed}" }))).toEqual(
      [],
    );
  });
});
