import { KeyObject, webcrypto } from "node:crypto";
import { isIP } from "node:net";
import { createSecureContext, type SecureContext } from "node:tls";
import * as x509 from "@peculiar/x509";

// The certificate library is slow to load, so import this file only when TLS must be opened.

const ALGORITHM = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const DAY_MS = 86_400_000;
const NAME = "CN=Mortise sandbox";

/** A certificate authority that only confined servers trust. Its key never leaves this process's memory. */
export interface Authority {
  /** Its own certificate, in PEM. */
  readonly certificate: string;
  issue(host: string): Promise<SecureContext>;
}

let authority: Promise<Authority> | undefined;

export function getAuthority(): Promise<Authority> {
  return (authority ??= createAuthority());
}

async function createAuthority(): Promise<Authority> {
  const generate = (): Promise<webcrypto.CryptoKeyPair> =>
    webcrypto.subtle.generateKey(ALGORITHM, true, ["sign", "verify"]);
  const valid = (days: number): { notBefore: Date; notAfter: Date } => ({
    notBefore: new Date(Date.now() - DAY_MS),
    notAfter: new Date(Date.now() + days * DAY_MS),
  });
  const [own, leaf] = await Promise.all([generate(), generate()]);
  const key = KeyObject.from(leaf.privateKey).export({ type: "pkcs8", format: "pem" });
  // Python's strict checks need the key identifiers and the key usage.
  const root = await x509.X509CertificateGenerator.createSelfSigned({
    name: NAME,
    keys: own,
    signingAlgorithm: ALGORITHM,
    ...valid(3_650),
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      await x509.SubjectKeyIdentifierExtension.create(own.publicKey),
    ],
  });
  return {
    certificate: root.toString("pem"),
    async issue(host) {
      const certificate = await x509.X509CertificateGenerator.create({
        subject: "CN=Mortise proxy",
        issuer: NAME,
        publicKey: leaf.publicKey,
        signingKey: own.privateKey,
        signingAlgorithm: ALGORITHM,
        ...valid(365),
        extensions: [
          new x509.SubjectAlternativeNameExtension([
            { type: isIP(host) ? "ip" : "dns", value: host },
          ]),
          new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
          await x509.AuthorityKeyIdentifierExtension.create(own.publicKey),
        ],
      });
      return createSecureContext({ key, cert: certificate.toString("pem") });
    },
  };
}
