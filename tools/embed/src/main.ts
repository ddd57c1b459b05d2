import { mkdirSync, writeFileSync } from "node:fs";
import { formatIssue, parsePackage } from "@mortise/manifest";
import { FolderFiles } from "./folder-files.js";
import { moduleSource } from "./module-source.js";

const result = parsePackage(new FolderFiles("."));
for (const issue of result.issues) console.error(formatIssue(issue));

if (result.ok) {
  mkdirSync("src", { recursive: true });
  writeFileSync("src/generated.ts", moduleSource(result.package));
} else {
  process.exitCode = 1;
}
