export function noDaemon(call: string): string {
  return `This extension called intentic's daemon (${call}), and Mortise has none. What needs the daemon works only inside intentic.`;
}
