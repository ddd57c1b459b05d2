import type { ChannelPorts } from "../ports.js";
import type { ReplyReport } from "./report.js";
import type { ReplyRequest } from "./request.js";

/** Shows a turn's reply where its input came from. It is bound for `[channel.reply]`. */
export interface ReplySink {
  /**
   * Sends the difference between the checkpoint and the document, within 30 seconds. Given the same
   * document and the checkpoint that it last reported, it sends nothing.
   */
  reconcile(request: ReplyRequest, ports: ChannelPorts): Promise<ReplyReport>;
}
