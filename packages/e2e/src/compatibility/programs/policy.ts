import assert from "node:assert/strict";
import { formatHostFile, parseHostFile, type HostFile } from "@mortise/policy";

const file: HostFile = {
  groups: { interns: ["ada@acme.example"] },
  rules: [{ name: "Interns only read", groups: ["interns"], writes: true, then: "deny" }],
};

const read = parseHostFile(formatHostFile(file));
assert.ok(read.ok);
assert.deepEqual(read.file.rules, file.rules);

const misspelt = parseHostFile('[[rules]]\nthen = "denny"\n');
assert.ok(!misspelt.ok);
assert.equal(misspelt.issues[0]?.line, 2);
