import { expect, it } from "vitest";
import { fillCardTemplate } from "./template.js";

it.each([
  ["db://${user}:${pass:uri}@h", { user: "a b", pass: "p@/s" }, "db://a b:p%40%2Fs@h"],
  ["[${missing}${constructor}]", {}, "[]"],
  ["${a}", { a: "${b} $&", b: "no" }, "${b} $&"],
  ["${a:hex} ${a", { a: "x" }, "${a:hex} ${a"],
  ["${a:uri}", { a: "\uD800🌊" }, "%EF%BF%BD%F0%9F%8C%8A"],
])("fills the card template %j", (template, answers, expected) => {
  expect(fillCardTemplate(template, answers)).toBe(expected);
});
