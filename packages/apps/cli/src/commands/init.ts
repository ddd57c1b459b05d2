import { Option, type Command } from "commander";
import type { Converted } from "../authoring/openapi/convert.js";
import { usageError } from "../errors.js";
import { nonEmpty, repeated } from "../input/options.js";
import type { Session } from "../session.js";
import { pick } from "../terminal/prompts.js";
import { quoted } from "../terminal/shell.js";
import { drawConversion, drawNotes, drawSkipped } from "../views/conversion.js";

const TEMPLATES = {
  "no-code": "tools that are HTTP requests, in the manifest alone",
  script: "tools in TypeScript, run in the sandbox",
  channel: "a chat channel in TypeScript, run in the sandbox",
};

interface Options {
  readonly template?: keyof typeof TEMPLATES;
  readonly id?: string;
  readonly openapi?: string;
  readonly operation?: readonly string[];
  readonly tag?: readonly string[];
  readonly list?: boolean;
  readonly auth?: string;
  readonly server?: string;
}

export function init(program: Command, session: Session): void {
  program
    .command("init")
    .description("start an extension, from a template or an OpenAPI description")
    .argument("[dir]", "its folder", nonEmpty, ".")
    .addOption(
      new Option("--template <name>", "what to start from (default: ask, or else no-code)")
        .choices(Object.keys(TEMPLATES))
        .conflicts("openapi"),
    )
    .option("--id <id>", "its id (default: from the folder's name)", nonEmpty)
    .option("--openapi <file>", "make tools of an OpenAPI 3.0 or 3.1 description", nonEmpty)
    .optionsGroup("With --openapi:")
    .option("--operation <id>", "only this operation; * stands for any text; repeatable", repeated)
    .option("--tag <name>", "only the operations with this tag; repeatable", repeated)
    .option("--list", "list the chosen operations, and write nothing")
    .option(
      "--auth <way>",
      "how tools sign in: bearer, basic, header:NAME, query:NAME, none, or a scheme of the description",
      nonEmpty,
    )
    .option("--server <url>", "the API's address, instead of the description's", nonEmpty)
    .action(async (folder: string, options: Options) => {
      const { openapi, operation, tag, list, auth, server } = options;
      if (openapi === undefined && (operation ?? tag ?? list ?? auth ?? server)) {
        throw usageError("--operation, --tag, --list, --auth and --server need --openapi.");
      }
      if (openapi !== undefined && list) await listChosen(session, openapi, options);
      else await scaffold(session, folder, options);
    });
}

async function scaffold(session: Session, folder: string, options: Options): Promise<void> {
  const { idFor, notesOn } = await import("../authoring/init/id.js");
  const { filesOf } = await import("../authoring/init/templates.js");
  const { writeNew } = await import("../authoring/init/write-new.js");
  const id = idFor(folder, options.id);
  const converted = options.openapi ? await convertFile(options.openapi, id, options) : undefined;
  const template = converted ? "openapi" : (options.template ?? (await askForTemplate(session)));
  const files = new Map([...filesOf(template, id), ...(converted?.files ?? [])]);
  const { written, kept } = writeNew(folder, files);

  const { tools, skipped } = converted ?? {};
  const notes = [...(await notesOn(id)), ...(converted?.notes ?? [])];
  const data = { ok: true, id, folder, template, files: written, kept, tools, skipped, notes };
  session.report(data, (screen) => {
    screen.paragraph(`Started ${id} in ${folder === "." ? "this folder" : folder}.`);
    if (kept.length > 0) screen.paragraph(`Kept your ${kept.join(" and ")}.`);
    if (converted) drawConversion(screen, converted);
    drawNotes(screen, notes);
    screen.heading("Next");
    if (folder !== ".") screen.literal(`cd ${quoted(folder)}`);
    for (const command of ["npm install", "npm test", "npm run dev"]) screen.literal(command);
  });
}

async function askForTemplate({ canPrompt, io }: Session): Promise<keyof typeof TEMPLATES> {
  return canPrompt ? pick(io, "What do you want to write?", TEMPLATES) : "no-code";
}

async function convertFile(file: string, id: string, options: Options): Promise<Converted> {
  const { readDescription } = await import("../authoring/openapi/description.js");
  const { convert } = await import("../authoring/openapi/convert.js");
  const { operation: operations, tag: tags, auth, server } = options;
  return convert(await readDescription(file), { id, operations, tags, auth, server });
}

async function listChosen(session: Session, file: string, options: Options): Promise<void> {
  const { readDescription } = await import("../authoring/openapi/description.js");
  const { choose, listOperations } = await import("../authoring/openapi/operations.js");
  const { all, unread } = listOperations(await readDescription(file));
  const operations = choose(all, { operations: options.operation, tags: options.tag }).map(
    ({ id, method, path, tags, summary }) => ({ id, method, path, tags, summary }),
  );
  session.report({ ok: true, operations, skipped: unread }, (screen) => {
    screen.table(
      ["operation", "tags", "request"],
      operations.map(({ id, tags, method, path }) => [id, tags.join(", "), `${method} ${path}`]),
    );
    drawSkipped(screen, unread);
  });
}
