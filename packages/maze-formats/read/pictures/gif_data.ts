// omggif trusts a frame's compressed data: a bad code can send it into an endless loop, and too many
// or too few pixels only print a warning. So the codes are checked first.

const MAX_CODES = 4096;

/** The bytes of a GIF's data sub-blocks, each of which starts with its length. */
function* joinBlocks(data: Uint8Array): Generator<number> {
  for (let at = 0; data[at]! > 0; at += data[at]! + 1) {
    yield* data.subarray(at + 1, at + 1 + data[at]!);
  }
}

/** Throws unless a frame's LZW data is valid, and stands for exactly `pixels` pixels. */
export function checkGifData(data: Uint8Array, pixels: number): void {
  const rootBits = data[0]!;
  if (!(rootBits >= 2 && rootBits <= 8)) throw new Error("its frame is not valid");
  const [clear, end] = [1 << rootBits, (1 << rootBits) + 1];
  /** How many pixels each code stands for. */
  const lengths = new Uint16Array(MAX_CODES).fill(1);
  let [buffer, buffered, nextCode, previousLength, total] = [0, 0, end + 1, 0, 0];
  const codeBits = (): number => Math.min(12, 32 - Math.clz32(nextCode));
  reading: for (const byte of joinBlocks(data.subarray(1))) {
    buffer |= byte << buffered;
    for (buffered += 8; buffered >= codeBits();) {
      const code = buffer & (1 << codeBits()) - 1;
      [buffer, buffered] = [buffer >> codeBits(), buffered - codeBits()];
      if (code === end) break reading;
      if (code === clear) [nextCode, previousLength] = [end + 1, 0];
      else {
        if (previousLength > 0 && nextCode < MAX_CODES) lengths[nextCode++] = previousLength + 1;
        if (code >= nextCode) throw new Error("its data is not valid");
        total += previousLength = lengths[code]!;
      }
    }
  }
  if (total !== pixels) throw new Error(`its data has ${total} pixels, not ${pixels}`);
}
