const HOLE = /\$\{([a-zA-Z][a-zA-Z0-9]*)(:uri)?\}/g;
const LONE_SURROGATE = /\p{Surrogate}/gu;

/** The keys of the answers that a card's template inserts. */
export function insertedKeys(template: string): string[] {
  return Array.from(template.matchAll(HOLE), ([, key = ""]) => key);
}

/**
 * Fills a template of a card's `env` or `probe`: `${key}` inserts an answer, and `${key:uri}`
 * inserts it percent-encoded. A missing answer inserts nothing.
 */
export function fillCardTemplate(
  template: string,
  answers: Readonly<Record<string, string>>,
): string {
  return template.replace(HOLE, (_hole, key: string, uri: string | undefined) => {
    const answer = (Object.hasOwn(answers, key) ? answers[key] : undefined) ?? "";
    return uri ? encodeURIComponent(answer.replace(LONE_SURROGATE, "\uFFFD")) : answer;
  });
}
