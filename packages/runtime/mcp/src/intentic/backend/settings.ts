/** What the host writes to a backend's child, as the first line of its input. */
export interface BackendSettings {
  readonly extensionId: string;
  /** The server bundle's path. */
  readonly bundle: string;
  readonly servedBy: "host" | "backend";
  readonly apiVersion: string;
  readonly extensionDir: string;
  readonly workspaceRoot: string;
  /** Any local user can reach the child's port. It answers only requests that carry this. */
  readonly token: string;
}
