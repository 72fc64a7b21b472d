type Bytes = { r: number; g: number; b: number };

export function idToBytes(id: number): Bytes {
  return { r: 0, g: 0, b: 0 };
}
