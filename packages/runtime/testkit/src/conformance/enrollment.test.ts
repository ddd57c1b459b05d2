import { describe, expect, test } from "vitest";
import { sendFailure, type ChannelDelivery, type PartOutcome } from "@mortise/adapters";
import { definePackage } from "@mortise/manifest";
import { deliveryConformance, type FakeVendor, type Runner } from "../index.js";

const pager = definePackage({
  "manifest.toml": `
schema_version = "mortise.extension.v1"
id = "pager"
name = "Pager"
version = "1.0.0"
description = "Pages devices."
runtime = { kind = "first_party", service = "pager" }

[channel]
id = "pages"
display_name = "Pager"
conversation_model = "continuous"
delivery = { transport = "message", requires_enrollment = true }
egress = [{ host = "push.pager.example", methods = ["post"] }]
`,
});

/** Each default is what a sound adapter does. */
function deliveryWith({ most = Infinity, goneAt = [410] } = {}): ChannelDelivery {
  return {
    async deliver({ parts, enrollments }, { fetch }) {
      const outcomes: PartOutcome[] = [];
      const prune: string[] = [];
      for (const part of parts) {
        if (part.kind !== "text")
          return { outcomes: [{ kind: "permanent", reason: "Only text." }] };
        for (const { id, endpoint } of enrollments.slice(0, most)) {
          const body = JSON.stringify({ text: part.text });
          const answer = await fetch(endpoint, { method: "POST", body }).catch(() => undefined);
          if (answer && goneAt.includes(answer.status)) prune.push(id);
          else if (!answer?.ok) return { outcomes: [...outcomes, sendFailure(answer)], prune };
        }
        outcomes.push({ kind: "sent" });
      }
      return { outcomes, prune };
    },
  };
}

function serve(vendor: FakeVendor) {
  const world = { pages: [] as string[], gone: "" };
  vendor.route<{ text: string }>("POST /{device}", ({ url, body }) =>
    url.href === world.gone ? new Response(null, { status: 410 }) : world.pages.push(body.text),
  );
  return world;
}

const device = (name: string) => ({ endpoint: `https://push.pager.example/${name}`, document: "" });

const subjectOf = (runner: Runner, delivery: ChannelDelivery) => ({
  runner,
  bundle: { ...pager, entrypoint: { bind: () => ({ channel: { delivery } }) } },
  serve,
  conversation: { id: "tester" },
  shown: ({ pages }: ReturnType<typeof serve>) => pages,
});

function suiteOf(runner: Runner, delivery: ChannelDelivery): void {
  deliveryConformance({
    ...subjectOf(runner, delivery),
    enrollment: {
      endpoints: [device("phone"), device("watch")],
      forget: (world, { endpoint }) => void (world.gone = endpoint),
    },
  });
}

suiteOf({ describe, test }, deliveryWith());

describe("the delivery suite, for a channel with enrollment", () => {
  test.each([
    ["sends to each", { most: 1 }, "Two endpoints get 1"],
    ["prunes an endpoint", { goneAt: [] }, "It prunes []"],
    ["keeps an endpoint", { goneAt: [410, 500] }, "With a 500, it prunes"],
  ])('catches a fault in "%s…"', async (check, fault, says) => {
    let run = async (): Promise<void> => {};
    const runner: Runner = {
      describe: (_, body) => body(),
      test: (name, body) => name.startsWith(check) && (run = body),
    };
    suiteOf(runner, deliveryWith(fault));
    await expect(run()).rejects.toThrow(says);
  });

  test("asks for the endpoints", () => {
    const subject = subjectOf({ describe, test }, deliveryWith());
    expect(() => deliveryConformance(subject)).toThrow('Give "enrollment"');
  });
});
