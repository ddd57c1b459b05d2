import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";

interface Style {
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly strike?: boolean;
  readonly code?: boolean;
  readonly href?: string;
}

/** Text, as it is to be read, in one style. */
export interface Run extends Style {
  readonly text: string;
}

/** mrkdwn has no structure above the line, and no style that outlasts one. */
export interface Line {
  readonly kind: "prose" | "quote" | "code";
  readonly runs: readonly Run[];
}

const BLANK: Line = { kind: "prose", runs: [] };

const NAMED: Readonly<Record<string, string>> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: "\u00a0",
};

/** Markdown as lines that Slack can show. Headings are bold, tables are bullets, HTML is text. */
export function parse(markdown: string): Line[] {
  try {
    return blocks(Lexer.lex(markdown), markdown);
  } catch {
    // Nesting too deep for the parser's stack. The words still matter.
    return linesOf([{ text: markdown }]);
  }
}

// No extension is loaded, so these are the only tokens.
const known = (tokens: readonly Token[] = []): readonly MarkedToken[] => tokens as MarkedToken[];

function blocks(tokens: readonly Token[], source: string, gap = [BLANK]): Line[] {
  return known(tokens)
    .map((token) => block(token, source))
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index > 0 ? [...gap, ...lines] : lines));
}

function block(token: MarkedToken, source: string): Line[] {
  switch (token.type) {
    case "space":
    case "checkbox":
      return [];
    case "hr":
      return linesOf([{ text: "———" }]);
    case "heading":
      return linesOf(inline(token.tokens, { bold: true }));
    case "code":
      return token.text.split("\n").map((text) => ({ kind: "code", runs: [{ text }] }));
    case "blockquote":
      return blocks(token.tokens, source).map((line) =>
        line.kind === "code" ? line : { ...line, kind: "quote" },
      );
    case "list":
      return token.items.flatMap((item, index) => {
        const bullet = token.ordered ? `${Number(token.start) + index}. ` : "• ";
        return listItem(item, bullet, source);
      });
    case "table":
      return hasAllCells(token) ? table(token) : verbatim(token);
    case "paragraph":
      return linesOf(inline(token.tokens, {}));
    case "text":
      return linesOf(inline([token], {}));
    case "def":
      // A definition that nothing refers to is often a footnote, and would vanish.
      return source.toLowerCase().split(`[${token.tag}]`).length > 2 ? [] : verbatim(token);
    default:
      return verbatim(token);
  }
}

const verbatim = ({ raw }: MarkedToken): Line[] => linesOf([{ text: raw.trimEnd() }]);

function listItem(
  { tokens, task, checked }: Tokens.ListItem,
  bullet: string,
  source: string,
): Line[] {
  const marker = task ? `${bullet}${checked ? "☑" : "☐"} ` : bullet;
  const body = blocks(tokens, source, []);
  return (body[0]?.kind === "prose" ? body : [BLANK, ...body]).map((line, index) =>
    line.kind === "prose"
      ? { ...line, runs: [{ text: index === 0 ? marker : "    " }, ...line.runs] }
      : line,
  );
}

/** The parser drops the cells of a row that is longer than the header, as with a "|" in code. */
function hasAllCells({ raw, rows }: Tokens.Table): boolean {
  const solid = (texts: readonly string[]): string => texts.join("").replaceAll(/[\s|\\]/g, "");
  return solid(raw.split("\n").slice(2)) === solid(rows.flat().map(({ text }) => text));
}

function table({ header, rows }: Tokens.Table): Line[] {
  const titles = header.map(({ tokens }) => inline(tokens, { bold: true }));
  const titled = (cell: Tokens.TableCell, column: number): Run[] => {
    const title = titles[column] ?? [];
    return [...title, ...(title.length > 0 ? [{ text: ": " }] : []), ...inline(cell.tokens, {})];
  };
  return (rows.length > 0 ? rows.map((row) => row.map(titled)) : [titles]).flatMap((cells) =>
    linesOf(cells.flatMap((runs, column) => [{ text: column === 0 ? "• " : " · " }, ...runs])),
  );
}

function inline(tokens: readonly Token[], style: Style): Run[] {
  return known(tokens).flatMap((token): Run | Run[] => {
    switch (token.type) {
      case "strong":
        return inline(token.tokens, { ...style, bold: true });
      case "em":
        return inline(token.tokens, { ...style, italic: true });
      case "del":
        return inline(token.tokens, { ...style, strike: true });
      case "codespan":
        return { ...style, code: true, text: token.text };
      case "link":
      case "image":
        return link(token, style);
      case "br":
        return { text: "\n" };
      case "checkbox":
        return [];
      case "escape":
        return { ...style, text: token.text };
      case "text":
        return token.tokens ? inline(token.tokens, style) : { ...style, text: unescape(token.raw) };
      default:
        return { ...style, text: token.raw };
    }
  });
}

function link(token: Tokens.Link | Tokens.Image, style: Style): Run[] {
  const { href, raw, text, title, tokens } = token;
  const isBare = !/^!?\[/.test(raw);
  const label = isBare
    ? text
    : inline(tokens, {})
        .map((run) => (run.href && run.href !== run.text ? `${run.text} (${run.href})` : run.text))
        .join("");
  const target = isBare ? href : unescape(href);
  return [
    { ...style, href: target || undefined, text: label.replaceAll("\n", " ").trim() || target },
    ...(title ? [{ ...style, text: ` (${unescape(title)})` }] : []),
  ];
}

function unescape(text: string): string {
  return text.replaceAll(
    /&(?:(amp|lt|gt|quot|apos|nbsp)|#(\d{1,7}|[xX][\da-fA-F]{1,6}));/g,
    (whole, name?: string, digits?: string) => {
      if (name) return NAMED[name] ?? whole;
      const point = Number(`0${digits}`);
      const isCharacter = point >= 32 && point <= 0x10ffff && (point < 0xd800 || point > 0xdfff);
      return isCharacter ? String.fromCodePoint(point) : whole;
    },
  );
}

function linesOf(runs: readonly Run[]): Line[] {
  let current: Run[] = [];
  const lines = [current];
  for (const run of runs) {
    for (const [index, text] of run.text.split("\n").entries()) {
      if (index > 0) lines.push((current = []));
      const last = current.at(-1);
      if (last && haveOneStyle(last, run))
        current.splice(-1, 1, { ...run, text: last.text + text });
      else if (text !== "") current.push({ ...run, text });
    }
  }
  return lines.map((line) => ({ kind: "prose", runs: line }));
}

function haveOneStyle(a: Style, b: Style): boolean {
  const marks = ["bold", "italic", "strike", "code"] as const;
  return !a.href && !b.href && marks.every((mark) => a[mark] === b[mark]);
}
