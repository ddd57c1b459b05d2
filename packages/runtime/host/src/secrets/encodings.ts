import { unescaped } from "./escapes.js";

const MIN_ENCODED_LENGTH = 8;

/** What to look for, in a text as it is and again with its escapes undone. */
export function encodingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const hex = bytes.toString("hex");
  const binary = [...base64Forms(bytes), hex, hex.toUpperCase()];
  // Undoing a text's escapes also undoes whatever looks like one in the secret itself.
  const plainer = unescaped(secret);
  const others = [plainer, unescaped(plainer), secret.replaceAll(" ", "+"), ...binary];
  return (
    [secret, ...others.filter((form) => form.length >= MIN_ENCODED_LENGTH)]
      // Bodies and percent escapes are read a byte to a character.
      .flatMap((form) => [form, Buffer.from(form).toString("latin1")])
  );
}

/** Inside a longer text, such as `user:secret`, a secret can start at any of three offsets. */
function base64Forms(bytes: Buffer): string[] {
  const inner = [0, 1, 2].map((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    // The characters at either end also hold bits of the text around the secret.
    return encoded.slice(
      Math.ceil((offset * 4) / 3),
      Math.floor(((offset + bytes.length) * 4) / 3),
    );
  });
  const forms = [bytes.toString("base64"), bytes.toString("base64url"), ...inner];
  return forms.flatMap((form) => [form, form.replaceAll("+", "-").replaceAll("/", "_")]);
}
