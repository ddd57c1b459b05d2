/**
 * Why something was not sent, or may not have been. `reason` is for the operator: it is cut to 512
 * bytes, no user sees it, and it must hold neither a token nor a user's words.
 */
export type SendFailure =
  /** Certainly not sent, as with a 429, a 503 or a refused connection. The host tries again. */
  | { readonly kind: "retryable"; readonly reason: string; readonly retryAfterMs?: number }
  /** Perhaps sent, as with a timeout or another 5xx. The host never blindly sends it again. */
  | { readonly kind: "ambiguous"; readonly reason: string }
  /** Refused, and it would be again. */
  | { readonly kind: "permanent"; readonly reason: string }
  /** The vendor no longer takes the credential. */
  | { readonly kind: "unauthorized"; readonly reason: string };
