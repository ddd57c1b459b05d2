import { vi } from "vitest";

// This runs before each test file. Files share a process, so that libraries are loaded once, but
// each gets its own copy of our modules and none of an earlier file's stubs.
vi.useRealTimers();
vi.restoreAllMocks();
vi.unstubAllEnvs();
vi.unstubAllGlobals();
vi.resetModules();
