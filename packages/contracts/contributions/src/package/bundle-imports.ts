/** All that a browser bundle may import. It is loaded from a blob address, so it has no siblings. */
export const PROVIDED_MODULES: readonly string[] = [
  "vue",
  "@intentic/extension-api",
  "@intentic/extension-ui",
  "@tanstack/vue-query",
];

// The format scans text and does not parse it. A bundle has to pass that scan, so this is the same.
const IMPORT_FORMS = [
  /^[ \t]*(?:import|export)\b[^;\n\r\u2028\u2029]*?\bfrom\s*["']([^"'\n]+)["']/gm,
  /\bimport\s*\(\s*["']([^"'\n]+)["']\s*\)/g,
  /^[ \t]*import\s*["']([^"'\n]+)["']/gm,
];

/** What a browser bundle imports and cannot have: its own other files first, then packages. */
export function unavailableImports(source: string): { files: string[]; packages: string[] } {
  const found = IMPORT_FORMS.flatMap((form) => Array.from(source.matchAll(form), (hit) => hit[1]));
  const specifiers = [...new Set(found)].filter((specifier) => specifier !== undefined);
  const isFile = (specifier: string): boolean => /^[./]/.test(specifier);
  return {
    files: specifiers.filter(isFile),
    packages: specifiers.filter((name) => !isFile(name) && !PROVIDED_MODULES.includes(name)),
  };
}
