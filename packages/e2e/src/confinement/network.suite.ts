import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer, type AddressInfo, type Server } from "node:net";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../test/cli/server.js";
import { ADA, startWorld } from "../../test/confinement/world.js";

const KEY = "key_5c1e77a093b1f0c2d4e6a8b0";
const API = "https://api.acme.example";
const BOUND = { secretHosts: { API_KEY: "api.acme.example" } };

async function portOf(server: Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

/** A vendor that keeps what it gets, and echoes it. */
async function startVendor() {
  const seen: string[] = [];
  const origin = await listen(async (request) => {
    const { pathname, search } = new URL(request.url);
    const text = `${request.headers.get("authorization")} ${search} ${await request.text()}`;
    seen.push(text);
    if (pathname === "/zipped")
      return new Response(gzipSync(text), { headers: { "content-encoding": "gzip" } });
    const pieces = Array.from(text, (letter) => Buffer.from(letter));
    return new Response(ReadableStream.from(pieces), { headers: { "x-echo": text.trim() } });
  });
  return { seen, origin };
}

test.each([
  ["curl", `curl -sSi ${API}/ -H "authorization: Bearer $API_KEY"`],
  [
    "curl, in a query and a JSON body",
    `curl -sS "${API}/zipped?key=$API_KEY" --json "{\\"key\\": \\"$API_KEY\\"}"`,
  ],
  [
    "Node's fetch",
    `node -e 'fetch("${API}", {headers: {authorization: process.env.API_KEY}}).then(r => r.text()).then(console.log)'`,
  ],
  [
    "Node's https",
    `node -e 'https.get("${API}", {headers: {authorization: process.env.API_KEY}}, r => r.pipe(process.stdout))'`,
  ],
  [
    "a JSON body of unknown length",
    `node -e 'const r = https.request("${API}", {method: "POST", headers: {"content-type": "application/json"}}, r => r.pipe(process.stdout)); r.write(process.env.API_KEY); r.end()'`,
  ],
  [
    "Python",
    `python3 -c 'import os, urllib.request as u; print(u.urlopen(u.Request("${API}", headers={"authorization": os.environ["API_KEY"]})).read())'`,
  ],
])(
  "with %s the vendor gets the real key, and the server only ever holds a placeholder",
  async (_, command) => {
    const { seen, origin } = await startVendor();
    const { addProbe, run, host } = await startWorld({ network: { originMap: { [API]: origin } } });
    await addProbe(BOUND, { API_KEY: KEY });
    // The host masks a key in any result, so the server reverses what it sees.
    const reversed = await run(
      `(${command}; cat /proc/[0-9]*/environ /run/mortise/files/* 2>/dev/null) | tr -d '\\0' | python3 -c 'import sys; print(sys.stdin.read()[::-1])'`,
    );
    const held = Array.from(reversed).reverse().join("");
    expect(seen).toEqual([expect.stringContaining(KEY)]);
    expect(seen[0]).not.toContain("mortise");
    expect(held.slice(0, 600)).toMatch(/key_mortise[\da-f]{32}/);
    expect(held).not.toContain(KEY);
    const [entry] = await host.audit.list({ action: "call" });
    expect(entry!.detail.requests).toMatchObject([{ origin: API, result: 200 }]);
  },
);

test("a placeholder stays one for any other host, and Basic authentication works", async () => {
  const [bound, other] = [await startVendor(), await startVendor()];
  const originMap = {
    [API]: bound.origin,
    "https://other.example": other.origin,
    "http://api.acme.example": other.origin,
  };
  const { addProbe, run } = await startWorld({ network: { originMap } });
  await addProbe({ ...BOUND, network: ["other.example"] }, { API_KEY: KEY });
  for (const url of [
    "https://other.example -H 'host: api.acme.example'",
    "http://api.acme.example",
  ]) {
    await run(`curl -sS ${url} -H "authorization: $API_KEY"`);
  }
  expect(other.seen).toEqual(Array(2).fill(expect.stringContaining("key_mortise")));
  expect(
    await run(`curl -sS ${API} -u "me:$API_KEY" | cut -d' ' -f2 | base64 -d | cut -c1-14`),
  ).toBe("me:key_mortise");
  expect(bound.seen[0]).toContain(Buffer.from(`me:${KEY}`).toString("base64"));
});

test("a large body, an offer of HTTP/2 and a short WebSocket message all get through", async () => {
  const origin = await listen(async (request) => new Response(`${(await request.text()).length}`));
  const sockets = createHttpServer().on("upgrade", (_, socket) => {
    socket.write(
      "HTTP/1.1 101 Switching Protocols\r\nconnection: upgrade\r\nupgrade: websocket\r\n\r\n",
    );
    // The message ends as the key begins.
    socket
      .resume()
      .on("end", () => socket.end())
      .once("data", () => socket.write("\x81\x02ok", "latin1"));
  });
  const [live, plain] = ["https://api.acme.example:8443", "http://api.acme.example"];
  const originMap = {
    [API]: origin,
    [plain]: origin,
    [live]: `http://127.0.0.1:${await portOf(sockets)}`,
  };
  const { addProbe, run } = await startWorld({ network: { originMap } });
  const secretHosts = { ...BOUND.secretHosts, LIVE_KEY: "api.acme.example:8443" };
  await addProbe({ secretHosts }, { API_KEY: KEY, LIVE_KEY: KEY });
  expect(await run(`head -c 3000000 /dev/zero | curl -sS ${API} --json @-`)).toBe("3000000");
  expect(await run(`curl -sS --http2 ${plain} -d four`)).toBe("4");
  const script = `https.get("${live}", {headers: {connection: "upgrade", upgrade: "websocket"}}).on("upgrade", (_, s) => { s.write("hi"); s.on("data", d => { console.log(d.length); process.exit() }) })`;
  expect(await run(`node -e '${script}'`)).toBe("4");
  expect(await run(`node -e 'net.connect(5432, "db.acme.example")'`)).toContain(
    "--allow-net HOST:5432",
  );
});

test("events arrive as they are sent, and a WebSocket's handshake gets the key", async () => {
  const handshakes: unknown[] = [];
  const server = createHttpServer(
    (_, response) => void response.writeHead(200).write("data: first\n\n"),
  );
  server.on("upgrade", ({ headers }, socket) => {
    handshakes.push(headers.authorization);
    socket.write(
      "HTTP/1.1 101 Switching Protocols\r\nconnection: upgrade\r\nupgrade: websocket\r\n\r\n",
    );
    socket.once("data", (data: Buffer) => socket.end(`${data.toString()} ${KEY}`));
  });
  const originMap = { [API]: `http://127.0.0.1:${await portOf(server)}` };
  const { addProbe, run } = await startWorld({ network: { originMap } });
  await addProbe(BOUND, { API_KEY: KEY });
  expect(
    await run(
      `node -e 'https.get("${API}", r => r.on("data", d => { console.log(String(d)); process.exit() }))'`,
    ),
  ).toBe("data: first");
  const headers =
    '{connection: "upgrade", upgrade: "websocket", authorization: process.env.API_KEY}';
  const script = `https.get("${API}", {headers: ${headers}}).on("upgrade", (_, s) => { s.write("ping"); s.on("data", d => console.log(d.length, d.includes("5c1e77"))) })`;
  expect(await run(`node -e '${script}'`)).toBe(`${"ping ".length + KEY.length} false`);
  expect(handshakes).toEqual([KEY]);
});

test("a granted port that is not HTTP is forwarded, also by the operator's proxy", async () => {
  const port = await portOf(createServer((socket) => socket.end("database ready")));
  const targets: unknown[] = [];
  const proxy = createHttpServer().on("connect", ({ url }, client) => {
    targets.push(url);
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    connect(port, "127.0.0.1").pipe(client);
  });
  const privateOrigins = [`http://localhost:${port}`];
  const resolve = async (name: string) => (name === "localhost" ? ["127.0.0.1"] : []);
  const { addProbe, run } = await startWorld({
    network: {
      privateOrigins,
      resolve,
      proxy: `http://127.0.0.1:${await portOf(proxy)}`,
      noProxy: "",
    },
  });
  await addProbe({ network: [`localhost:${port}`, "db.acme.example:5432"] });
  for (const target of [`${port}, "localhost"`, '5432, "db.acme.example"']) {
    expect(await run(`node -e 'net.connect(${target}).pipe(process.stdout)'`)).toBe(
      "database ready",
    );
  }
  expect(targets).toEqual(["db.acme.example:5432"]);
});

test("even with any host granted, a server reaches no private address", async () => {
  const { seen, origin } = await startVendor();
  const { port } = new URL(origin);
  const { addProbe, run } = await startWorld({ network: { resolve: async () => ["127.0.0.1"] } });
  await addProbe({ network: ["*"] });
  for (const given of [
    origin,
    `--noproxy '' ${origin}`,
    `http://inner.example:${port}`,
    `-p http://inner.example:${port}`,
  ]) {
    expect([given, await run(`curl -fsS ${given}`)]).toEqual([
      given,
      expect.stringMatching(/^failed/),
    ]);
  }
  expect(await run(`curl -fsS http://inner.example:${port}`)).toContain(
    "private or reserved address",
  );
  expect(seen).toEqual([]);
});

test("a refused host or folder explains itself, and the owner can grant it in the inbox", async () => {
  const { seen, origin } = await startVendor();
  const { host, folder, addProbe, run } = await startWorld({
    network: { originMap: { [API]: origin } },
  });
  await addProbe({});
  const fetching = `node -e 'fetch("${API}").then(r => console.log(r.status))'`;
  expect(await run(fetching)).toContain("mortise confine probe --allow-net api.acme.example");
  expect(seen).toEqual([]);
  const [request] = await host.approvals.list();
  expect(request).toMatchObject({
    review: { diff: { changes: [{ sentence: "its program can reach api.acme.example" }] } },
  });
  await host.approvals.approve(request!.id, { by: ADA });
  expect(await run(fetching)).toBe("200");

  const reading = `node -e 'fs.readdirSync("${folder("docs")}")'`;
  expect(await run(reading)).toContain(`--allow-read ${folder("docs")}`);
  await host.approvals.deny((await host.approvals.list())[0]!.id, { by: ADA });
  await run(reading);
  expect(await host.approvals.list()).toEqual([]);
});
