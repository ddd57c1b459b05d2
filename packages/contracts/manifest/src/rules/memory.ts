import type { Source } from "../dialects/native/manifest.js";
import { didYouMean, quote } from "../issues/wording.js";
import { attempt, attemptAll, each } from "../shape/unreadable.js";
import type { SourceContext } from "./context.js";
import { noRepeats } from "./repeats.js";

export function checkMemory(memory: NonNullable<Source["memory"]>, context: SourceContext): void {
  const { source, report, assets } = context;
  attemptAll(
    () => assets.require(memory.guidance_doc, ["memory", "guidance_doc"]),
    () => {
      if (source.runtime?.kind === "first_party") return;
      const message = "[memory] needs the first_party runtime. Use that, or remove this table.";
      report.error("wrong_runtime", ["memory"], message);
    },
  );
  const distinctTrigger = noRepeats(report, "trigger");
  const declared = attempt(() => new Set(source.tools.map(({ id }) => id)));
  each(memory, "scheduled_ops", ["memory"], (operation, path) => {
    attemptAll(
      () => distinctTrigger(operation.trigger, [...path, "trigger"]),
      () => assets.require(operation.pass.prompt, [...path, "pass", "prompt"]),
      () => {
        if (source.trust === "first_party_requested" || source.trust === "system_requested") return;
        const message = 'A scheduled pass needs trust = "first_party_requested". Ask for it.';
        report.error("missing_trust", [...path, "pass"], message);
      },
    );
    each(operation.pass, "tools", [...path, "pass"], (id, at) => {
      if (!declared || declared.has(id)) return;
      const advice = didYouMean(id, declared) || " Declare it, or remove it here.";
      report.error("unknown_tool", at, `This extension has no tool ${quote(id)}.${advice}`);
    });
  });
}
