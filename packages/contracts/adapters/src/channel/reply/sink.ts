import type { ChannelPorts } from "../ports.js";
import type { ReplyCheckpoint, ReplyReport } from "./report.js";
import type { ReplyRequest } from "./request.js";

/** Shows a turn's reply where its input came from. It is bound for `[channel.reply]`. */
export interface ReplySink {
  /**
   * Sends the difference between the checkpoint and the document, within 30 seconds. Given the same
   * document and the checkpoint that it last reported, it sends nothing.
   */
  reconcile(request: ReplyRequest, ports: ChannelPorts): Promise<ReplyReport>;
  /**
   * Asks the vendor what it shows of this reply, after a call that may or may not have arrived.
   * The host goes on from the checkpoint that this gives. Without one, the reply is unknown.
   */
  readBack?(request: ReplyRequest, ports: ChannelPorts): Promise<ReplyCheckpoint | undefined>;
}
