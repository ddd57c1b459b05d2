import { appendFileSync, closeSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { createMortise } from "../../../test/mortise.js";
import { createLogger } from "../../terminal/logger.js";
import { watchFolder } from "./watch.js";

it("takes neither the command's own output nor a log for a save", async () => {
  const { write } = createMortise();
  const [output, log] = [write("sea/out.txt", ""), write("sea/dev.log", "")];
  const fd = openSync(output, "a");
  onTestFinished(() => closeSync(fd));
  const io = { stdout: Object.assign(new PassThrough(), { fd }), stderr: new PassThrough() };
  const onSave = vi.fn<() => void>();
  const logger = createLogger(io.stderr, "text");
  onTestFinished(await watchFolder(dirname(output), { io, logger }, onSave));

  for (const file of [output, log]) appendFileSync(file, "Reloaded.\n");
  await sleep(300);
  expect(onSave).not.toHaveBeenCalled();
  write("sea/manifest.toml", "");
  await expect.poll(() => onSave).toHaveBeenCalled();
});
