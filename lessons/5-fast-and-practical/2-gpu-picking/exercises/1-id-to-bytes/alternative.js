export const idToBytes = (id) => ({ b: id & 255, g: (id >> 8) & 255, r: id >>> 16 });
