// Gives every vertex a six-sided tent, and adds up the tents.
export function heightAt({ columns, spacing, heightScale, samples }, x, z) {
  return samples.reduce((height, sample, index) => {
    const dx = x / spacing - (index % columns);
    const dz = z / spacing - Math.floor(index / columns);
    const away = Math.max(Math.abs(dx), Math.abs(dz), Math.abs(dx + dz));
    return height + heightScale * sample * Math.max(0, 1 - away);
  }, 0);
}
