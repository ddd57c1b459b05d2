import { MortiseError, type ExtensionId } from "@mortise/surfaces";
import type { AdminConfiguration } from "../schema/admin.js";
import type { Declaration } from "../schema/record.js";
import { firstDifference, unifyVendors } from "./vendors.js";

/**
 * Checks that extensions can be active together. Throws `tool_conflict`, `admin_group_conflict` or
 * `vendor_conflict`, naming both extensions.
 */
export function assertCompatible(manifests: Iterable<Declaration>): void {
  const all = [...manifests];
  assertDistinctTools(all);
  assertEqualAdminGroups(all);
  unifyVendors(all);
}

function assertDistinctTools(manifests: readonly Declaration[]): void {
  const owners = new Map<string, ExtensionId>();
  for (const { id, tools } of manifests) {
    for (const tool of tools) {
      const owner = owners.get(tool.id);
      if (owner !== undefined) {
        throw new MortiseError(
          "tool_conflict",
          `"${owner}" and "${id}" both declare the tool "${tool.id}". Remove one of them.`,
        );
      }
      owners.set(tool.id, id);
    }
  }
}

function assertEqualAdminGroups(manifests: readonly Declaration[]): void {
  const groups = new Map<string, { owner: ExtensionId; group: AdminConfiguration }>();
  for (const { id, admin_configuration: group } of manifests) {
    if (!group) continue;
    const first = groups.get(group.group_id) ?? { owner: id, group };
    groups.set(group.group_id, first);
    const key = firstDifference(first.group, group);
    if (key === undefined) continue;
    throw new MortiseError(
      "admin_group_conflict",
      `"${first.owner}" and "${id}" share the admin group "${group.group_id}" but disagree on ` +
        `its ${key}. Make the two tables equal, or give one another group_id.`,
    );
  }
}
