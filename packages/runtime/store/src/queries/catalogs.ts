import type { JsonObject } from "@mortise/surfaces";
import type { Database } from "../tables.js";

/** A tool as its MCP server defines it: all of that which reaches a model or decides a call. */
export type StoredToolDefinition = {
  readonly name: string;
  readonly title?: string;
  readonly description: string;
  readonly inputSchema: JsonObject;
  readonly outputSchema?: JsonObject;
  readonly annotations?: JsonObject;
};

/** What one MCP server offers, and what of that the owner has approved. */
export interface StoredCatalog {
  readonly extension: string;
  readonly namespace: string;
  /** As the server last listed them. Absent until it has. */
  readonly listed?: readonly StoredToolDefinition[];
  /** As they were approved. Absent until any were. */
  readonly pinned?: readonly StoredToolDefinition[];
  readonly skipped: readonly { readonly name: string; readonly reason: string }[];
  /** The request to approve this very listing, while it is open. */
  readonly review?: { readonly id: string; readonly createdAt: number };
  /** Why the last attempt to list failed. */
  readonly problem?: string;
}

/** The tools that were discovered. */
export class CatalogQueries {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async list(): Promise<StoredCatalog[]> {
    const rows = await this.#db.selectFrom("catalogs").selectAll().orderBy("namespace").execute();
    return rows.map(({ extension_id: extension, namespace, content }) => ({
      ...(JSON.parse(content) as Omit<StoredCatalog, "extension" | "namespace">),
      extension,
      namespace,
    }));
  }

  async put({ extension, namespace, ...rest }: StoredCatalog): Promise<void> {
    const content = JSON.stringify(rest);
    await this.#db
      .insertInto("catalogs")
      .values({ extension_id: extension, namespace, content })
      .onConflict((conflict) =>
        conflict.columns(["extension_id", "namespace"]).doUpdateSet({ content }),
      )
      .execute();
  }

  /** Deletes an extension's catalogs: one server's, or all. */
  async delete(extension: string, namespace?: string): Promise<void> {
    const all = this.#db.deleteFrom("catalogs").where("extension_id", "=", extension);
    await (namespace === undefined ? all : all.where("namespace", "=", namespace)).execute();
  }
}
