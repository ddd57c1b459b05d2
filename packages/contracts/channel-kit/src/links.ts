import type { ReplyDocument } from "@mortise/adapters";

/** The start of anything that a chat service might read as a link: a URL, a host or Markdown's link. */
const START_OF_LINK =
  /[/\\]{2}|https?:|[^\s.]\.\p{L}{2}|[a-z\d]。[a-z]{2}|\][(:]|&#|&(colon|period|sol);|\\[.:]/iu;

/**
 * Whether a reply may hold a link that a stranger's text made the agent write. Send such a reply only
 * in ways that turn previews off, because a preview would hand the link's data to that stranger.
 */
export function mayHoldPlantedLink({ exposed = false, answer }: ReplyDocument): boolean {
  return exposed && START_OF_LINK.test(answer.text);
}
