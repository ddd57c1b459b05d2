import type { Attention, OutboundFile, ReplyActivity, ReplyDocument } from "@mortise/adapters";
import type { Json } from "@mortise/surfaces";
import { ChunkJoiner, cut, KIB, withoutControls } from "../base/text.js";
import type { AgentFile } from "../calls/agent-result.js";
import { BLANK } from "../outbox/document.js";
import { outboundFiles } from "../outbox/files.js";

const MAX_ANSWER_BYTES = 128 * KIB;
const MAX_ENTRY_BYTES = 8 * KIB;
const MAX_NARRATION = 32;
const MAX_REASONING = 128;
const MAX_ACTIVITIES = 256;

const line = (text: string): string => cut(withoutControls(text).trim(), 2 * KIB);

const preview = (value: Json): string => cut(withoutControls(JSON.stringify(value)), 4 * KIB);

/** A reply that is being written. Content over the size limits is truncated or dropped. */
export class Draft {
  document: ReplyDocument = BLANK;
  readonly files: OutboundFile[] = [];
  /** Called after each change. An `urgent` change should be sent without the usual delay. */
  onChange: (urgent: boolean) => void = () => {};
  readonly #isPrivate: boolean;
  readonly #activityIds = new Map<string, string>();
  readonly #answerChunks = new ChunkJoiner();
  readonly #reasoningChunks = new ChunkJoiner();
  #answerBytes = 0;
  #ordinal = 0;
  #hasBegun = false;

  constructor(audience: "private" | "shared") {
    this.#isPrivate = audience === "private";
  }

  append(delta: string): void {
    const { answer } = this.document;
    const clean = withoutControls(this.#answerChunks.next(delta));
    if (clean === "" || answer.truncated) return;
    const kept = cut(clean, MAX_ANSWER_BYTES - this.#answerBytes);
    this.#answerBytes += Buffer.byteLength(kept);
    const longer = { ...answer, text: answer.text + kept, truncated: kept !== clean };
    this.#edit({ answer: longer, reasoningOpen: false, status: undefined }, answer.text === "");
  }

  /** Starts a new model call, and moves the previous call's text from the answer to the narration. */
  step(): void {
    const { answer, narration } = this.document;
    if (!this.#hasBegun) return this.#edit({ phase: "thinking" });
    const said = { call: answer.call, text: cut(answer.text, MAX_ENTRY_BYTES) };
    const isKept = said.text.trim() !== "" && narration.length < MAX_NARRATION;
    this.#answerBytes = 0;
    this.#edit({
      phase: "thinking",
      answer: { ...BLANK.answer, call: answer.call + 1 },
      narration: isKept ? [...narration, said] : narration,
      reasoningOpen: false,
    });
  }

  status(text: string): void {
    this.#edit({ status: line(text) === "" ? undefined : { text: line(text) } });
  }

  reason(delta: string): void {
    const { reasoning, reasoningOpen } = this.document;
    const earlier = reasoningOpen ? reasoning.slice(0, -1) : reasoning;
    if (!this.#isPrivate || earlier.length >= MAX_REASONING) return;
    const open =
      (reasoning[earlier.length] ?? "") + withoutControls(this.#reasoningChunks.next(delta));
    this.#edit({ reasoning: [...earlier, cut(open, MAX_ENTRY_BYTES)], reasoningOpen: true });
  }

  begin(call: string, title: string, input: Json, provenance?: string): void {
    const { activities } = this.document;
    if (this.#activityIds.has(call)) return;
    if (activities.length >= MAX_ACTIVITIES) return this.#edit({ activitiesTruncated: true });
    const ordinal = ++this.#ordinal;
    const activity: ReplyActivity = {
      id: `call-${activities.length + 1}`,
      title: line(title) || "tool",
      state: "started",
      inputPreview: this.#isPrivate ? preview(input) : undefined,
      provenance,
      startOrdinal: ordinal,
      updateOrdinal: ordinal,
    };
    this.#activityIds.set(call, activity.id);
    this.#edit({ phase: "working", activities: [...activities, activity] });
  }

  settle(call: string, output: Json, failure: string | undefined): void {
    const result = {
      state: failure === undefined ? "completed" : "failed",
      failure,
      outputPreview: this.#isPrivate ? preview(output) : undefined,
      updateOrdinal: ++this.#ordinal,
    } as const;
    const id = this.#activityIds.get(call);
    const { activities } = this.document;
    this.#edit({
      activities: activities.map((one) => (one.id === id ? { ...one, ...result } : one)),
    });
  }

  /** Marks the reply as waiting for the user. The prompt itself is sent as a separate message. */
  attend({ kind, headline }: Attention): void {
    this.#edit({ phase: "waiting_for_input", attention: { kind, headline } }, true);
  }

  /** The next revision carries this mark, so it needs no revision of its own. */
  markExposed(): void {
    this.document = { ...this.document, exposed: true };
  }

  attach(given: AgentFile): void {
    const file = outboundFiles([...this.files, given]).at(-1);
    if (!file) return;
    const { id, filename, mimeType, size } = file;
    this.files.push(file);
    this.#edit({ attachments: [...this.document.attachments, { id, filename, mimeType, size }] });
  }

  #edit(change: Partial<ReplyDocument>, urgent = false): void {
    this.#hasBegun = true;
    this.document = { ...this.document, ...change };
    this.onChange(urgent);
  }
}
