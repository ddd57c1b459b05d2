import { didYouMean } from "@mortise/manifest/internal";
import type { HostFile } from "@mortise/policy";
import { storeSetting } from "../../policy/permit.js";
import type { Installed } from "../../registry/installed.js";
import type { InstallDeps } from "../deps.js";
import type { Draft } from "./step.js";

/** Plans users' own settings. They come last, because an install resets its tools' settings. */
export async function planPermissions(
  { store, registry }: InstallDeps,
  draft: Draft,
  { permissions = {} }: HostFile,
  host: { installed: readonly Installed[]; tools: readonly string[]; unlisted: readonly string[] },
): Promise<void> {
  const reinstalled = draft.steps.flatMap(({ review }) => review?.id ?? []);
  const longestFirst = host.installed.map(({ id }) => id).sort((a, b) => b.length - a.length);
  for (const [user, settings] of Object.entries(permissions)) {
    const current = await store.permissions.of(user);
    for (const [tool, permission] of Object.entries(settings)) {
      const extension =
        longestFirst.find((id) => tool.startsWith(`${id}.`)) ?? tool.split(".", 1).join("");
      const isKnown = host.tools.includes(tool) || host.unlisted.includes(extension);
      if (current.get(tool) === permission && !reinstalled.includes(extension)) continue;
      // A denial outlives its extension, so that it holds again after a reinstall.
      if (!isKnown) {
        const message = `There is no tool "${tool}".${didYouMean(tool, host.tools)}`;
        const path = ["permissions", user, tool];
        draft.issues.push({ severity: "warning", code: "unknown_tool", path, message });
        if (permission !== "deny") continue;
      }
      draft.steps.push({
        change: "change",
        sentence: `For ${user}, set ${tool} to ${permission}`,
        run: () =>
          registry.changePermissions((transaction) =>
            storeSetting(transaction, { user, tool, extension, permission }),
          ),
      });
    }
  }
}
