// Flips before it rounds, and shifts bits.
export function readId({ x, y }, size, { width, height, bytes }) {
  const row = Math.ceil((1 - y / size.height) * height) - 1;
  const at = (row * width + Math.trunc((x / size.width) * width)) << 2;
  return (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
}
