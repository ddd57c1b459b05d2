import { describe, test } from "vitest";
import { definePackage } from "@mortise/manifest";
import { poller } from "../../test/acme/bundle/inbound.js";
import { acme, manifest } from "../../test/acme/bundle/index.js";
import { reply } from "../../test/acme/bundle/reply.js";
import { acmeSuites } from "../../test/acme/suites.js";
import { acmeWith } from "../../test/acme/variants.js";

const runner = { describe, test };

acmeSuites(runner, acme);

describe("polling, and posting whole replies that it cannot read back", () => {
  const plain = {
    ...acmeWith({
      listener: poller,
      reply: { reconcile: (...given) => reply.reconcile(...given) },
    }),
    ...definePackage({ "manifest.toml": manifest.replace('"stream"', '"message"') }),
  };
  const changed = (name: string, body: () => void) =>
    /listener|reply/.test(name) && runner.describe(name, body);
  acmeSuites({ describe: changed, test }, plain);
});
