import { expect, it } from "vitest";
import { isLoopback } from "./loopback.js";

it.each(["localhost", "LocalHost", "127.0.0.1", "127.255.10.9", "::1", "[::1]"])(
  "takes %s for this machine",
  (host) => expect(isLoopback(host)).toBe(true),
);

it.each([
  "",
  "0.0.0.0",
  "::",
  "128.0.0.1",
  "127.0.0.256",
  "127.0.0.1.example",
  "localhost.example",
])('does not take "%s" for this machine', (host) => expect(isLoopback(host)).toBe(false));
