import { isJsonObject, type Json } from "@mortise/surfaces";
import { member } from "@mortise/surfaces/internal/json";

const PLACEHOLDER = /\{([^{}]+)\}/;

/** A destination template, split so that `texts[i]` comes before `inputs[i]`. */
export interface DestinationTemplate {
  readonly texts: readonly string[];
  /** Each is an input's name, or a dotted path into one, such as `message.to`. */
  readonly inputs: readonly string[];
}

export function parseDestination(template: string): DestinationTemplate {
  const parts = template.split(PLACEHOLDER);
  return {
    texts: parts.filter((_, index) => index % 2 === 0),
    inputs: parts.filter((_, index) => index % 2 === 1),
  };
}

export function isDestinationTemplate(template: string): boolean {
  const { texts, inputs } = parseDestination(template);
  return inputs.length > 0 && !texts.some((text) => /[{}]/.test(text));
}

/** Lists the names in a template that a schema does not declare, each with those that it does. */
export function findUnknownInputs(
  template: string,
  schema: Json | undefined,
): { name: string; declared: string[] }[] {
  return parseDestination(template).inputs.flatMap((input) => {
    let node = schema;
    for (const name of input.split(".")) {
      while (isJsonObject(node) && isJsonObject(node.items)) node = node.items;
      // A schema that lists no properties may allow any.
      if (!isJsonObject(node) || !isJsonObject(node.properties)) return [];
      const declared = Object.keys(node.properties);
      if (declared.includes(input)) return [];
      if (!declared.includes(name)) return { name, declared };
      node = member(node.properties, name);
    }
    return [];
  });
}
