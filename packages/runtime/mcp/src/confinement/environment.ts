import { readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { rootCertificates } from "node:tls";
import { fileURLToPath } from "node:url";
import type { SandboxPlan } from "./plan.js";

// Node can run only the built file. This path finds it from both `src` and `dist`.
export const RELAY = fileURLToPath(new URL("../../dist/confinement/relay.js", import.meta.url));

const INHERITED = /^(TZ|LANG|LANGUAGE|LC_[A-Z]+)$/;
const CERTIFICATE_VARIABLES = [
  "NODE_EXTRA_CA_CERTS",
  "SSL_CERT_FILE",
  "CURL_CA_BUNDLE",
  "REQUESTS_CA_BUNDLE",
  "GIT_SSL_CAINFO",
];

/** Where the sandbox's own folders are, as the program sees them. */
interface Places {
  readonly home: string;
  readonly temporary: string;
  readonly files: string;
}

/** Builds a confined program's whole environment, and writes the authorities that it trusts to `files`. */
export async function prepareEnvironment(
  { command, env, proxy }: SandboxPlan,
  files: string,
  inside: Places,
): Promise<Record<string, string>> {
  const inherited = Object.entries(process.env).flatMap(([name, value = ""]) =>
    INHERITED.test(name) ? [[name, value] as const] : [],
  );
  // The program must trust what the host does, such as a company's own authority.
  const { NODE_EXTRA_CA_CERTS: extra } = process.env;
  const own = [proxy.certificate, extra && (await readFile(extra, "utf8").catch(() => ""))];
  const added = own.flatMap((one) => one || []);
  const trust = added.length > 0 ? await writeAuthorities(added, files, inside) : [];
  const path = [dirname(command), dirname(process.execPath), "/usr/local/bin", "/usr/bin", "/bin"];
  return {
    ...Object.fromEntries([...inherited, ...trust]),
    PATH: [...new Set(path)].join(":"),
    HOME: inside.home,
    TMPDIR: inside.temporary,
    ...env,
  };
}

/** Writes the certificate files, and resolves to the variables that point programs to them. */
async function writeAuthorities(
  added: readonly string[],
  files: string,
  inside: Places,
): Promise<(readonly [string, string])[]> {
  // Node has the public authorities built in, and reading them again would slow every start.
  await writeFile(join(files, "added.pem"), added.join("\n"));
  await writeFile(join(files, "all.pem"), [...added, ...rootCertificates].join("\n"));
  return CERTIFICATE_VARIABLES.map((name) => [
    name,
    join(inside.files, name.startsWith("NODE") ? "added.pem" : "all.pem"),
  ]);
}
