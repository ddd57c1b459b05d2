/**
 * `fetch`, limited to what the manifest declares. The host adds the credential that fits the URL,
 * follows redirects and takes its secrets out of the reply. A request that it will not send
 * rejects with a `MortiseError`.
 */
export type Egress = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;
