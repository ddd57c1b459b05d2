/** A network of the sandbox's own, which the relay joins to the host by Unix sockets. */
export interface OwnNetwork {
  /** The folder of those sockets: `proxy`, `offers` and one for each service. */
  readonly sockets: string;
  /** The granted hosts that have a port of their own, each as `HOST:PORT`. */
  readonly forwards: readonly string[];
  /** Present if the host connects to the program. It lists the ports of the host's own servers. */
  readonly services: readonly number[] | undefined;
}

/** What the relay is told, in an environment variable. */
export interface RelaySettings {
  readonly command: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  /** A package to copy before the start, and the name of the file that then marks the copy as current. */
  readonly copy?:
    { readonly from: string; readonly to: string; readonly marker: string } | undefined;
  /** With `proxyPort`, the sandbox shares the host's network and may reach only that port. */
  readonly network: OwnNetwork | { readonly proxyPort: number };
}
