/** What to add to a client's settings to keep its agent from this command and from the home. */
export interface DenyRules {
  readonly client: string;
  readonly file: string;
  readonly rules: string;
}

export const SHELL_WARNING =
  "An agent that has your shell can run this command too, and so approve its own calls or read the key. Deny it the command and the home with the rules below. They match how a command is spelt, so only a sandbox or a separate account stops an agent that tries to get round them.";

export function denyRules(home: string): DenyRules[] {
  const slashed = home.replaceAll("\\", "/");
  // Claude Code writes C:\Users as /c/Users, and begins an absolute path with a second slash.
  const rooted = `/${slashed.replace(/^([a-z]):/i, (_, drive: string) => `/${drive.toLowerCase()}`)}`;
  return [
    {
      client: "Claude Code",
      file: "~/.claude/settings.json",
      rules: settings([
        "Bash(mortise *)",
        "Bash(* mortise *)",
        "Bash(*mortise.js *)",
        "Bash(*@mortise/cli*)",
        `Read(${rooted}/**)`,
        `Edit(${rooted}/**)`,
      ]),
    },
    {
      client: "Cursor CLI",
      file: "~/.cursor/cli-config.json",
      rules: settings(["Shell(mortise)", `Read(${slashed}/**)`, `Write(${slashed}/**)`]),
    },
    {
      client: "Codex",
      file: "~/.codex/rules/default.rules",
      rules: 'prefix_rule(pattern = ["mortise"], decision = "forbidden")',
    },
  ];
}

function settings(deny: readonly string[]): string {
  return JSON.stringify({ permissions: { deny } });
}
