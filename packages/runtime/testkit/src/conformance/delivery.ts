import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { Actor, ChannelDelivery, OutboundEnvelope, OutboundPart } from "@mortise/adapters";
import type { PartOutcome, SendFailure } from "@mortise/adapters";
import { isChannelErrorCode } from "@mortise/adapters/internal";
import { MortiseError } from "@mortise/surfaces";
import { enrollmentChecks, enrollmentsOf, type EnrollmentSubject } from "./enrollment.js";
import { withLentPorts, type Lent } from "./ports.js";
import { Script } from "./script.js";
import { reportOf, sendingChecks, type SendingSubject, type Sent } from "./sending.js";
import { THROTTLED } from "./stage.js";
import { suite } from "./subject.js";

const MAX_ATTEMPTS = 3;

/** A bundle with `[channel.delivery]`. */
export interface DeliverySubject<World> extends SendingSubject<World> {
  /** Someone whom the vendor knows, if the adapter has `openDirect`. */
  readonly direct?: Actor;
  /** Needed if the manifest has `requires_enrollment`. */
  readonly enrollment?: EnrollmentSubject<World>;
}

const textPart = ({ text }: Script): OutboundPart => ({ kind: "text", text });

/** Tests a `ChannelDelivery`. */
export function deliveryConformance<World>(subject: DeliverySubject<World>): void {
  const { conversation, replyContext, shown, direct, enrollment } = subject;
  const enrolls = subject.bundle.manifest.channel?.delivery?.requires_enrollment ?? false;
  const advice = 'Give "enrollment" if the manifest has requires_enrollment, and only then.';
  assert.ok(enrolls === (enrollment !== undefined), advice);

  const envelopeOf = (...parts: OutboundPart[]): OutboundEnvelope => ({
    id: randomUUID(),
    conversation,
    threadAnchor: conversation.topic,
    parts,
    skip: 0,
    replyContext,
    // With one endpoint, all is shown once.
    enrollments: enrollmentsOf(enrollment).slice(0, 1),
  });

  async function send(lent: Lent<World>, script: Script): Promise<Sent> {
    const failures: SendFailure[] = [];
    const envelope = envelopeOf(textPart(script));
    for (let skip = 0; failures.length < MAX_ATTEMPTS;) {
      const outcomes = await deliver(lent, { ...envelope, skip });
      const failure = outcomes.find((outcome) => outcome.kind !== "sent");
      if (!failure) return { isWhole: true, failures };
      failures.push(failure);
      if (failure.kind !== "retryable") break;
      skip += outcomes.indexOf(failure);
    }
    return { isWhole: false, failures };
  }

  suite("delivery", subject, {
    "sends text parts in order, with an outcome for each": () =>
      withLentPorts(subject, async (lent) => {
        const scripts = [new Script(), new Script(), new Script()];
        const outcomes = await deliver(lent, envelopeOf(...scripts.map(textPart)));
        const kinds = outcomes.map(({ kind }) => kind).join(", ");
        assert.ok(kinds === "sent, sent, sent", `Three short parts give the outcomes ${kinds}.`);
        const all = shown(lent.world).join("\n");
        for (const script of scripts) script.assertShownOnce([all], "Of a part");
        const places = scripts.map(({ text }) => all.indexOf(text));
        const isOrdered = places.every((place, index) => place >= (places[index - 1] ?? 0));
        assert.ok(isOrdered, "The parts are out of order.");
      }),

    "stops at the first failure": () =>
      withLentPorts(subject, async (lent) => {
        const [first, second] = [new Script(), new Script()];
        lent.vendor.fail(THROTTLED);
        await deliver(lent, envelopeOf(textPart(first), textPart(second)));
        const has = (script: Script): boolean => script.wordsIn(shown(lent.world)).length > 0;
        assert.ok(has(first) || !has(second), "A part was sent after the one before it failed.");
      }),

    // The host sends no prompts to enrolled endpoints.
    "shows a prompt":
      !enrolls &&
      (() =>
        withLentPorts(subject, async (lent) => {
          const script = new Script();
          const prompt = { kind: "approval", headline: script.text, gateRef: "abc123" } as const;
          await deliver(lent, envelopeOf({ kind: "prompt", prompt }));
          script.assertShownOnce(shown(lent.world), "Of a prompt's headline");
        })),

    "carries out or refuses a file, a reaction and a retraction": () =>
      withLentPorts(subject, async (lent) => {
        const script = new Script();
        const [posted] = await deliver(lent, envelopeOf(textPart(script)));
        const messageRef = (posted?.kind === "sent" && posted.messageRef) || "1";
        const bytes = Buffer.from("Minutes");
        const file = { id: "1", filename: "a.txt", mimeType: "text/plain", size: 7, bytes };
        const isSent = async (part: OutboundPart): Promise<boolean> => {
          const [outcome] = await deliver(lent, envelopeOf(part)).catch(unlessRefusal);
          return outcome?.kind === "sent";
        };
        const before = lent.vendor.requests.length;
        const isFileSent = await isSent({ kind: "file", file });
        assert.ok(!isFileSent || lent.vendor.requests.length > before, "A file is only said sent.");
        await isSent({ kind: "react", messageRef, action: "add", reaction: "done" });
        const isRetracted = await isSent({ kind: "retract", messageRef });
        const stays = script.wordsIn(shown(lent.world)).length > 0;
        assert.ok(!(isRetracted && stays), "A message that is reported retracted is still shown.");
      }),

    "opens the same direct conversation each time, and can post in it":
      direct &&
      (() =>
        withLentPorts(subject, async (lent) => {
          const opened = await deliveryOf(lent).openDirect?.(direct, lent.ports);
          assert.ok(opened?.id, "openDirect gives no conversation.");
          const again = await deliveryOf(lent).openDirect?.(direct, lent.ports);
          assert.deepEqual(again, opened, "openDirect gives another conversation each time.");
          const script = new Script();
          const place = { conversation: opened, threadAnchor: undefined, replyContext: undefined };
          await deliver(lent, { ...envelopeOf(textPart(script)), ...place });
          script.assertShownOnce(shown(lent.world), "In the direct conversation");
        })),

    ...sendingChecks(subject, send),

    ...(enrollment &&
      enrollmentChecks(subject, enrollment, {
        run: (check) => withLentPorts(subject, check),
        send(lent, script, enrollments) {
          const envelope = { ...envelopeOf(textPart(script)), enrollments };
          return reportOf(deliveryOf(lent).deliver(envelope, lent.ports));
        },
      })),
  });
}

function deliveryOf({ code }: Lent<unknown>): ChannelDelivery {
  assert.ok(code.delivery, "The bundle binds no delivery.");
  return code.delivery;
}

async function deliver(
  lent: Lent<unknown>,
  envelope: OutboundEnvelope,
): Promise<readonly PartOutcome[]> {
  const { outcomes } = await reportOf(deliveryOf(lent).deliver(envelope, lent.ports));
  assert.ok(outcomes.length > 0, "The report has no outcome, so the delivery would be unknown.");
  return outcomes;
}

function unlessRefusal(error: Error): [] {
  if (MortiseError.is(error.cause) && isChannelErrorCode(error.cause.code)) return [];
  throw error;
}
