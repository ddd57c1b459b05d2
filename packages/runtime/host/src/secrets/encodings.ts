const MIN_ENCODED_LENGTH = 8;

/** The spellings that a secret commonly has after a trip through a URL, a document or a log. */
export function encodingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const hex = bytes.toString("hex");
  const binary = [...base64Forms(bytes), hex, hex.toUpperCase()];
  return [
    secret,
    ...percentForms(bytes.toString()),
    ...jsonForms(secret),
    ...htmlForms(secret),
    ...binary.filter((form) => form.length >= MIN_ENCODED_LENGTH),
  ];
}

function percentForms(secret: string): string[] {
  const component = encodeURIComponent(secret);
  const strict = component.replaceAll(/[!'()*]/g, (char) => `%${hexOf(char, 2).toUpperCase()}`);
  const forms = [
    component,
    strict,
    strict.replaceAll("%2F", "/"),
    component.replaceAll("%3A", ":"),
    encodeURI(secret),
    encodeURIComponent(component),
    new URLSearchParams({ "": secret }).toString().slice(1),
  ];
  return forms.flatMap((form) => [form, form.replaceAll(/%../g, (code) => code.toLowerCase())]);
}

function jsonForms(secret: string): string[] {
  const plain = JSON.stringify(secret).slice(1, -1);
  const escape = (char: string): string => `\\u${hexOf(char, 4)}`;
  const ascii = plain.replaceAll(/[^ -~]/g, escape);
  return [
    plain,
    ascii,
    ascii.replaceAll("/", "\\/"),
    plain.replaceAll(/[<>&]/g, escape),
    plain.replaceAll(/[<>&=']/g, escape),
    ascii.replaceAll(/[<>&+']/g, (char) => `\\u${hexOf(char, 4).toUpperCase()}`),
  ];
}

function htmlForms(secret: string): string[] {
  const text = secret.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const attribute = text.replaceAll('"', "&quot;");
  return [text, attribute.replaceAll("'", "&#39;"), attribute.replaceAll("'", "&#x27;")];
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

function hexOf(char: string, digits: number): string {
  return char.charCodeAt(0).toString(16).padStart(digits, "0");
}
