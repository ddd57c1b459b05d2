/** One word of a suggested command, quoted so that the user's shell takes it as text. */
export function quoted(word: string): string {
  if (/^[\w@+=:,./-]+$/.test(word)) return word;
  // PowerShell doubles a quote. Other shells leave the string, escape it and come back.
  return `'${word.replaceAll("'", process.platform === "win32" ? "''" : String.raw`'\''`)}'`;
}
