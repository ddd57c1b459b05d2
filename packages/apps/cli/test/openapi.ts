import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import { checkFiles } from "@mortise/host/internal";
import { convert, type ConvertOptions } from "../src/authoring/openapi/convert.js";
import { readDescription } from "../src/authoring/openapi/description.js";
import { createMortise } from "./mortise.js";

/** The extension `sea` that a description gives, with its manifest as `check` reads it. */
export async function converted(source: string | Buffer, options: Partial<ConvertOptions> = {}) {
  const file = createMortise().write("api", "");
  writeFileSync(file, source);
  const result = convert(await readDescription(file), { id: "sea", ...options });
  const checked = checkFiles(result.files);
  if (!checked.ok) throw new Error(JSON.stringify(checked.issues));
  return { ...result, manifest: checked.package.manifest };
}

async function echo(request: IncomingMessage, response: ServerResponse) {
  const { method, url, headers } = request;
  const { "x-trace": trace, "x-harbour-key": key, "content-type": type } = headers;
  const signed = key === "k3y-k3y-k3y";
  const line = `${method} ${decodeURI(url!)} ${await text(request)}`.trim();
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ line, trace, signed, type }));
}

/** Installs those files. A call then gives what the service at `origin` got, or the error's code. */
export async function installed(files: ReadonlyMap<string, string>, origin: string) {
  const server = createServer((...both) => void echo(...both)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;

  const mortise = createMortise();
  vi.stubEnv("MORTISE_ORIGIN_MAP", `${origin}=http://127.0.0.1:${port}`);
  for (const [path, content] of files) mortise.write(`sea/${path}`, content);
  await mortise.json(["install", dirname(mortise.write("sea/README.md", "")), "--yes"]);
  await mortise.json(["connect", "sea", "--stdin"], '{"sea_token": "k3y-k3y-k3y"}');
  return async (tool: string, input: object) => {
    const words = ["call", `sea.${tool}`, "--approve", "--input", JSON.stringify(input)];
    const { output, error } = await mortise.json(words);
    return output ?? error.code;
  };
}
