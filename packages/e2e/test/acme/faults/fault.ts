import type { Egress, ExtensionBundle } from "@mortise/adapters";

/** A mistake that an author could make, the check that must catch it, and what that must say. */
export type Fault = [mistake: string, check: string, says: string, bundle: ExtensionBundle];

export const retrying =
  (fetch: Egress): Egress =>
  async (...request) => {
    const response = await fetch(...request);
    return response.status >= 500 ? fetch(...request) : response;
  };
