import { join } from "node:path";

/** Whether a path is this folder or lies below it. It compares the text, and follows no links. */
export function isInside(path: string, folder: string): boolean {
  return join(path, "/").startsWith(join(folder, "/"));
}
