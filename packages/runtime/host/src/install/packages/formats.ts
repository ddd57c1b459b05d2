import { parseIntenticManifest, parseIntenticPackage } from "@mortise/contributions";
import { confineContributions } from "@mortise/contributions/internal";
import {
  parseManifest,
  parsePackage,
  type ManifestResult,
  type PackageFiles,
  type PackageResult,
} from "@mortise/manifest";
import { sandboxSchema } from "@mortise/manifest/internal";
import { MortiseError, printable, type JsonObject } from "@mortise/surfaces";
import { Budget } from "../../schemas/budget.js";
import { schemaProblem } from "../../schemas/validate.js";

interface Format {
  readonly file: string;
  parseManifest(source: Uint8Array): ManifestResult;
  parsePackage(files: PackageFiles): PackageResult;
}

const ALL_SCHEMAS_MS = 10_000;

function schemaCheck(): (schema: JsonObject) => string | undefined {
  const budget = new Budget(ALL_SCHEMAS_MS);
  return (schema) => schemaProblem(schema, budget);
}

const TOML: Format = {
  file: "manifest.toml",
  parseManifest: (source) => parseManifest(source, { checkSchema: schemaCheck() }),
  parsePackage: (files) => parsePackage(files, { checkSchema: schemaCheck() }),
};

const INTENTIC: Format = {
  file: "intentic-extension.json",
  parseManifest: parseIntenticManifest,
  parsePackage(files) {
    const result = parseIntenticPackage(files);
    if (!result.ok) return result;
    const manifest = confineContributions(result.package.manifest, sandboxSchema.parse({}));
    return { ...result, package: { ...result.package, manifest } };
  },
};

export const MANIFEST_FILES: readonly string[] = [TOML.file, INTENTIC.file];

/** The file that a host adds to its copy of a package, which holds what the owner has granted its program. */
export const CONFINEMENT_FILE = ".mortise-confinement.json";

export function formatOfFile(path: string): Format {
  return /\.json$/i.test(path) ? INTENTIC : TOML;
}

/** The format of a package with these files at its top. */
export function formatOfPackage(names: readonly string[]): Format {
  const [format, other] = [TOML, INTENTIC].filter(({ file }) => names.includes(file));
  if (names.includes(CONFINEMENT_FILE)) {
    const message = `A package may not hold ${CONFINEMENT_FILE}, which only a host writes. Delete it.`;
    throw new MortiseError("invalid_package", message);
  }
  if (format && !other) return format;
  throw new MortiseError(
    "invalid_package",
    format
      ? `The package has both ${MANIFEST_FILES.join(" and ")}. Keep one.`
      : `There is no ${MANIFEST_FILES.join(" or ")} here. ${suggestManifest(names)}`,
  );
}

/** Points out a misnamed manifest, such as one with ".txt" added or with different capitals. */
function suggestManifest(names: readonly string[]): string {
  const stray = names.find((name) =>
    MANIFEST_FILES.some((file) => name.toLowerCase().includes(file)),
  );
  return stray === undefined
    ? "Give the folder that holds the manifest."
    : `Rename or move "${printable(stray)}".`;
}
