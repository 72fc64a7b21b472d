/** Stops as soon as it has more than `most` bytes. Throws if the data is damaged or cut off. */
export async function inflate(
  parts: readonly Uint8Array[],
  format: 'gzip' | 'deflate',
  most: number,
): Promise<Blob> {
  const packed = new Blob(parts as Uint8Array<ArrayBuffer>[]).stream();
  const reader = packed
    .pipeThrough<Uint8Array<ArrayBuffer>>(new DecompressionStream(format))
    .getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let length = 0; length <= most;) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    length += value.length;
  }
  await reader.cancel();
  return new Blob(chunks);
}
