import assert from "node:assert/strict";
import type { DeliveryReport, Enrollment } from "@mortise/adapters";
import type { Lent } from "./ports.js";
import { Script } from "./script.js";
import type { SendingSubject } from "./sending.js";
import { nameOf, OUTAGES } from "./stage.js";
import type { Checks } from "./subject.js";

/** What a user would enroll. */
export type EnrolledEndpoint = Omit<Enrollment, "id">;

/** How to test a channel with `requires_enrollment`. */
export interface EnrollmentSubject<World> {
  /** Two that the vendor knows. `shown` must give what all endpoints have been sent. */
  readonly endpoints: readonly [EnrolledEndpoint, EnrolledEndpoint];
  /** Makes the vendor answer as it does for an endpoint that no longer exists. */
  readonly forget: (world: World, endpoint: EnrolledEndpoint) => void;
}

interface Sender<World> {
  readonly run: (check: (lent: Lent<World>) => Promise<void>) => Promise<void>;
  readonly send: (
    lent: Lent<World>,
    script: Script,
    enrollments: readonly Enrollment[],
  ) => Promise<DeliveryReport>;
}

export function enrollmentsOf<World>(
  enrollment: EnrollmentSubject<World> | undefined,
): Enrollment[] {
  return enrollment?.endpoints.map((one, index) => ({ ...one, id: `endpoint-${index}` })) ?? [];
}

export function enrollmentChecks<World>(
  { shown }: SendingSubject<World>,
  enrollment: EnrollmentSubject<World>,
  { run, send }: Sender<World>,
): Checks {
  const both = enrollmentsOf(enrollment);
  const copiesOf = (script: Script, { world }: Lent<World>): number =>
    script.wordsIn(shown(world)).length;

  return {
    "sends to each enrolled endpoint once": () =>
      run(async (lent) => {
        const script = new Script();
        await send(lent, script, both);
        const copies = copiesOf(script, lent);
        assert.ok(copies === 2, `Two endpoints get ${copies} of the message.`);
      }),

    "prunes an endpoint that is gone, and still reaches the other": () =>
      run(async (lent) => {
        const script = new Script();
        enrollment.forget(lent.world, enrollment.endpoints[0]);
        const { prune = [], outcomes } = await send(lent, script, both);
        assert.ok(
          prune.join() === both[0]?.id,
          `It prunes [${prune.join()}], not the one that is gone.`,
        );
        assert.ok(
          copiesOf(script, lent) === 1,
          "One that is gone keeps the message from the other.",
        );
        const isSent = outcomes.every(({ kind }) => kind === "sent");
        assert.ok(isSent, "A message that reached every live endpoint is reported as not sent.");
      }),

    "keeps an endpoint through an outage": () =>
      run(async (lent) => {
        for (const failure of OUTAGES) {
          lent.vendor.fail({ ...failure, times: Infinity });
          const { prune = [] } = await send(lent, new Script(), both);
          lent.vendor.recover();
          assert.ok(prune.length === 0, `With ${nameOf(failure)}, it prunes an endpoint.`);
        }
      }),
  };
}
