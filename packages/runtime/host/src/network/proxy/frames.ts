/**
 * Returns a function that is given each chunk from a WebSocket server (RFC 6455, section 5.2), and says
 * whether the bytes so far end with a whole frame.
 */
export function watchFrames(): (chunk: Buffer) => boolean {
  let header: number[] = [];
  let remaining = 0;
  return (chunk) => {
    for (let at = 0; at < chunk.length;) {
      const skipped = Math.min(remaining, chunk.length - at);
      remaining -= skipped;
      at += skipped;
      if (at === chunk.length) break;
      header.push(chunk.readUInt8(at++));
      const [, second, ...extended] = header;
      const short = (second ?? 0) & 0x7f;
      if (second === undefined || extended.length < (short === 127 ? 8 : short === 126 ? 2 : 0))
        continue;
      remaining = short < 126 ? short : extended.reduce((length, byte) => length * 256 + byte, 0);
      header = [];
    }
    return header.length === 0 && remaining === 0;
  };
}
