import type { Logger } from "@mortise/host";
import { printable, printableJson } from "@mortise/surfaces";
import type { Output } from "../io.js";

/** Warnings and errors, one to a line. `MORTISE_LOG=debug` adds the rest, and stack traces. */
export function createLogger(stream: Output, asJson: boolean): Logger {
  const isVerbose = process.env.MORTISE_LOG === "debug";
  const at =
    (level: keyof Logger): Logger[keyof Logger] =>
    (fields, text) => {
      if (!isVerbose && (level === "debug" || level === "info")) return;
      const message = isVerbose ? text : text.replaceAll(/\n\s+at .*/g, "");
      const detail = Object.keys(fields).length > 0 ? ` ${printableJson(fields)}` : "";
      const line = asJson
        ? printableJson({ time: new Date(), level, message, ...fields })
        : `${level}: ${printable(message)}${detail}`;
      stream.write(`${line}\n`);
    };
  return { debug: at("debug"), info: at("info"), warn: at("warn"), error: at("error") };
}
