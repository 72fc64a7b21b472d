type Bytes = { r: number; g: number; b: number };

export function idToBytes(id: number): Bytes {
  const whole = Math.floor(id / 256);
  return {
    r: Math.floor(whole / 256),
    g: whole % 256,
    b: id % 256,
  };
}
