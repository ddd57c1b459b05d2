/** A `{config.x}` or `{account.x}`: a value from the operator or the user, never the model. */
export interface CustomerHole {
  readonly source: "config" | "account";
  /** An admin field, a field of the vendor's key recipe, or an OAuth identity claim. */
  readonly name: string;
}

const HOLES = /\{(config|account)\.([^{}]*)\}/g;

function holeOf(source: string | undefined, name = ""): CustomerHole {
  return { source: source === "config" ? "config" : "account", name };
}

/** The per-customer holes of a host, URL or Basic user name, in order. */
export function customerHolesOf(text: string): CustomerHole[] {
  return [...text.matchAll(HOLES)].map(([, source, name]) => holeOf(source, name));
}

/**
 * Fills those holes, in one pass. The caller checks each value for its place: in a host it must be
 * one DNS label.
 */
export function fillCustomerHoles(text: string, valueOf: (hole: CustomerHole) => string): string {
  return text.replace(HOLES, (_, source: string, name: string) => valueOf(holeOf(source, name)));
}
