import type { Command } from "commander";
import type { ConfigStatus } from "@mortise/host";
import { drawNextSteps } from "../doctor/setup.js";
import { findExtension } from "../input/names.js";
import { readValues } from "../input/stdin.js";
import type { Session } from "../session.js";
import { askFor, type Field } from "../terminal/prompts.js";
import { toned, type Text } from "../terminal/screen.js";

export function configure(program: Command, session: Session): void {
  program
    .command("configure")
    .description("set an extension's admin values, or show them")
    .argument("<id>", "the extension")
    .option("--stdin", 'read a JSON object of handle to value; "" unsets one')
    .action(async (id: string, { stdin }: { stdin?: boolean }) => {
      const host = await session.openHost();
      const before = await findExtension(host, session.user, id);
      const values = await valuesFor(session, before.config, stdin === true);
      const changed = Object.keys(values);
      if (changed.length > 0) await host.extensions.configure(id, values);

      const { config } = await findExtension(host, session.user, id);
      session.report({ ok: true, id, changed, config }, (screen) => {
        if (config.length === 0) return screen.paragraph(`${id} has nothing to configure.`);
        screen.table(
          ["handle", "label", "value"],
          config.map((field) => [field.handle, field.label, valueOf(field)]),
        );
        screen.gap();
        screen.paragraph(
          changed.length > 0
            ? `Saved ${changed.join(", ")}.`
            : "Nothing was changed. Give values at a terminal, or as JSON with --stdin.",
        );
      });
      if (changed.length > 0) await drawNextSteps(session, host, id);
    });
}

async function valuesFor(
  { io, canPrompt }: Session,
  config: readonly ConfigStatus[],
  isPiped: boolean,
): Promise<Record<string, string>> {
  const handles = config.map(({ handle }) => handle);
  if (isPiped) return readValues(io.stdin, handles);
  return canPrompt ? askFor(io, config.map(fieldOf)) : {};
}

function fieldOf({ handle, label, description, secret, required, isSet }: ConfigStatus): Field {
  const note = isSet ? " (set; Enter keeps it)" : required ? "" : " (Enter skips it)";
  const about = description === "" ? "" : `: ${description}`;
  return { handle, label: `${label}${about}${note}`, secret, required: required && !isSet };
}

function valueOf({ isSet, value, required }: ConfigStatus): Text {
  if (isSet) return value ?? toned("faint", "(set, and secret)");
  return required ? toned("caution", "(missing)") : toned("faint", "(not set)");
}
