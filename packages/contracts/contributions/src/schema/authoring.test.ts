import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, it } from "vitest";
import { authoringSchema } from "../../test/authoring-schema.js";
import { corpus } from "../../test/corpus.js";
import { cardTools, everything, parse } from "../../test/manifests.js";

const text = `${JSON.stringify(authoringSchema(), null, 2)}\n`;
const ajv = new Ajv2020({
  keywords: ["power", "effect", "mintsServer"],
  formats: { uri: (value: string) => URL.canParse(value) },
  allowUnionTypes: true,
});
const isValid = ajv.compile(JSON.parse(text));

describe("the authoring schema", () => {
  it("is published as it is generated (vitest -u writes it)", async () => {
    await expect(text).toMatchFileSnapshot("../../intentic-extension.schema.json");
  });

  it("accepts every key of the format", () => {
    expect([isValid(everything()), isValid(cardTools())]).toEqual([true, true]);
  });

  it.each([
    "colour",
    "engines.node",
    "contributes.view",
    "contributes.views.0.badg",
    "contributes.capabilities.1.mcp",
    "contributes.capabilities.0.catalog.guide.link",
    "contributes.listener.automation.channel.help",
  ])("refuses the unknown key %s, which the reader drops", (path) => {
    const manifest = everything({ [path]: "x" });
    expect([isValid(manifest), parse(manifest).ok]).toEqual([false, true]);
  });

  it("leaves env and headers open, and checks env's names", () => {
    const card = "contributes.capabilities.0";
    expect(isValid(everything({ [`${card}.env.X`]: "", [`${card}.probe.headers.x`]: "" }))).toBe(
      true,
    );
    expect(isValid(everything({ [`${card}.env.x`]: "" }))).toBe(false);
  });

  it("does not express what the reader alone refuses", () => {
    const manifest = everything({ entry: "../ui.js", "contributes.tools.process": "nobody" });
    expect([isValid(manifest), parse(manifest).ok]).toEqual([true, false]);
  });

  it("carries the format's annotations and no others", () => {
    const { tools, automationTemplates } = JSON.parse(text).properties.contributes.properties;
    expect(tools).toMatchObject({ effect: "mcp", mintsServer: true });
    expect(Object.keys(tools.power)).toEqual(["key", "sentence"]);
    expect(automationTemplates.items.power).toBeUndefined();
  });

  it.skipIf(corpus.length === 0)("agrees on real manifests (skipped without the corpus)", () => {
    const verdicts = corpus.map(({ bytes }) => isValid(JSON.parse(bytes.toString())));
    expect(verdicts).toEqual(corpus.map(({ expected }) => expected.valid));
  });
});
