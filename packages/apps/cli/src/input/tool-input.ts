import type { ExactJsonObject } from "@mortise/surfaces/internal/json";
import type { Io } from "../io.js";
import { parseObject, readText } from "./stdin.js";

const EXAMPLE = '{"name": "value"}';

export interface InputOptions {
  readonly input?: string;
  readonly stdin?: boolean;
}

/** Reads a call's arguments from `--input`, or with `--stdin` from standard input. */
export async function readToolInput(
  io: Io,
  { input = "{}", stdin }: InputOptions,
): Promise<ExactJsonObject> {
  return stdin
    ? parseObject(await readText(io.stdin), "Standard input", EXAMPLE)
    : parseObject(input, "--input", EXAMPLE);
}
