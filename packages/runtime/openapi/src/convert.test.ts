import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { converted, installed } from "../test/convert.js";
import type { ConvertOptions } from "./index.js";

const HARBOURS = readFileSync(new URL("../test/harbours.yaml", import.meta.url), "utf8");

describe("an OpenAPI description", () => {
  it("becomes tools that send what it describes, and nothing unasked", async () => {
    const { files } = await converted(HARBOURS);
    const call = await installed(files, "https://eu.harbours.example", "k3y-k3y-k3y");

    const filters = { page_size: 5, flag: ["a", "b"], fields: "id", length: { gt: 9 } };
    expect(await call("list_boats", { name: "Hull", "X-Trace": "t", ...filters })).toEqual({
      line: "GET /v2/harbours/Hull/boats?page[size]=5&flag=a&flag=b&fields=id&length[gt]=9",
      trace: "t",
      signed: true,
    });
    const boat = { body_name: "Ada", hull: null, berth: 2, tender: { name: "Tiny" } };
    expect((await call("boats_add", { name: "Hull", dry_run: true, ...boat })).line).toBe(
      'POST /v2/harbours/Hull/boats?dry_run=true {"name":"Ada","hull":null,"berth":2,"tender":{"name":"Tiny"}}',
    );
    const nameless = { name: "Hull", ...boat, tender: { name: "Tiny", tender: {} } };
    expect(await call("boats_add", nameless)).toBe("invalid_input");
    expect(await call("delete_harbours_name_boats", { name: "Hull", ids: [1] })).toMatchObject({
      line: 'DELETE /v2/harbours/Hull/boats {"ids":[1]}',
      type: "application/vnd.api+json",
    });
    expect((await call("pay_fee", { card: { n: 1 } })).line).toBe("POST /v2/fees card%5Bn%5D=1");
    expect((await call("set_fees", { body: [1] })).line).toBe("PUT /v2/fees [1]");
    expect(await call("set_fees", { body: [0] })).toBe("invalid_input");
    expect(await call("status", {})).toEqual({ line: "GET /v2/status", signed: false });
  });

  it("marks the destinations of a write where its inputs show them", async () => {
    const properties = { notify: { type: "string", format: "email" }, text: { type: "string" } };
    const requestBody = {
      content: { "application/json": { schema: { type: "object", properties } } },
    };
    const parameters = ["owner", "repo"].map((name) => ({
      name,
      in: "path",
      required: true,
      schema: { type: "string" },
    }));
    const paths = {
      "/{owner}/{repo}": {
        parameters,
        get: { operationId: "read" },
        post: { operationId: "write", requestBody },
      },
    };
    const servers = [{ url: "https://api.sea.example" }];
    const info = { title: "Sea", version: "1" };
    const { manifest } = await converted(
      JSON.stringify({ openapi: "3.1.0", info, servers, paths }),
    );
    expect(manifest.tools.map(({ destinations }) => destinations)).toEqual([
      undefined,
      ["{owner}/{repo}", "{notify}"],
    ]);
  });

  it("asks before writes, and says what it skipped or left out and why", async () => {
    const { manifest, skipped, notes } = await converted(HARBOURS);
    expect(manifest.description).toBe("Berths and boats. See the guide.");
    const allowed = manifest.tools.filter((tool) => tool.default_permission === "allow");
    expect(allowed.map(({ id }) => id)).toEqual(["sea.list_boats", "sea.status"]);
    expect(Object.fromEntries(skipped.map((one) => [one.operation, one.reason]))).toEqual({
      Status: expect.stringContaining("deprecated"),
      getChart: expect.stringContaining("image/png"),
      uploadChart: expect.stringContaining("multipart/form-data"),
      drawChart: expect.stringContaining("charts.yaml"),
      amendChart: expect.stringContaining("signs in by oauth"),
      dropChart: expect.stringContaining("does not pass check"),
    });
    expect(notes).toEqual(["sea.list_boats cannot send theme."]);
  });

  it("gives the operations and the sign-in that were chosen", async () => {
    const idsOf = async (options: Partial<ConvertOptions>) =>
      (await converted(HARBOURS, options)).tools.map(({ id }) => id.slice("sea.".length));
    expect(await idsOf({ tags: ["Boats"] })).toEqual(["list_boats", "boats_add"]);
    expect(await idsOf({ operations: ["*Fee*"] })).toEqual(["pay_fee", "set_fees"]);
    expect(await idsOf({ operations: ["Status"] })).toEqual(["status", "status_2"]);
    await expect(idsOf({ tags: ["cars"] })).rejects.toThrow("Tags: boats.");
    await expect(idsOf({ operations: ["getChart"] })).rejects.toThrow("getChart was skipped");
    await expect(idsOf({ auth: "magic" })).rejects.toThrow("none, key, oauth");

    const { manifest } = await converted(HARBOURS, { operations: ["PATCH /charts"] });
    expect(manifest.tools[0]!.credentials[0]!.scopes).toEqual(["charts"]);
    expect(JSON.stringify(manifest.auth)).toContain("https://eu.harbours.example/token");
    const places = { bearer: "header", basic: "basic", "query:k": "query_param", none: undefined };
    for (const [auth, type] of Object.entries(places)) {
      const [tool] = (await converted(HARBOURS, { auth, server: "https://sea.example:8443" }))
        .manifest.tools;
      expect(tool!.credentials[0]?.injection.type).toBe(type);
      expect(tool!.http!.url).toBe("https://sea.example:8443/harbours/{name}/boats");
    }
  });

  it("reads alike as JSON, as 3.1, and as Windows saves it", async () => {
    const { files } = await converted(HARBOURS);
    const windows = `\uFEFF${HARBOURS.replaceAll("\n", "\r\n")}`;
    const json = JSON.stringify({ ...parse(HARBOURS), openapi: "3.1.0" });
    for (const source of [json, `\uFEFF${json}`, windows, Buffer.from(windows, "utf16le")]) {
      expect((await converted(source)).files).toEqual(files);
    }
  });

  it("names the cause when it is UTF-16 without a byte order mark", async () => {
    await expect(converted(Buffer.from(HARBOURS, "utf16le"))).rejects.toThrow("byte order mark");
  });

  it("fills one manifest and skips the rest, when there are too many", async () => {
    const paths = Array.from({ length: 400 }, (_, n) => [`/${n}/${"x".repeat(500)}`, { get: {} }]);
    const source = JSON.stringify({ ...parse(HARBOURS), paths: Object.fromEntries(paths) });
    const { tools, skipped } = await converted(source);
    expect(tools.length).toBeGreaterThan(200);
    expect(tools.length + skipped.length).toBe(400);
    expect(skipped.at(-1)!.reason).toContain("manifest is full");
  });

  it.each([
    ["swagger: '2.0'", "Swagger 2"],
    ["openapi: 4.0.0", "3.0 or 3.1"],
    ["openapi: 3.0.0\npaths: {", "line 2"],
    ["openapi: 3.0.0\npaths: &loop { a: *loop }", "neither JSON nor YAML"],
    ["openapi: 3.0.0", "has none"],
    ["openapi: 3.0.0\npaths: { /a: { get: {} } }", "options.server"],
    ["openapi: 3.0.0\npaths: { /a: { $ref: '#/paths/~1a' } }", "leads back to itself"],
    ["<html>", "not an OpenAPI description"],
  ])("is refused with the cause when it is %j", async (source, cause) => {
    await expect(converted(source)).rejects.toThrow(cause);
  });
});
