import { formatNumber } from '../../figure/model/format.ts';
import type { Heightmap } from '../../terrain/files/heightmap.ts';
import { count, listText, sizeText } from '../../terrain/files/limits.ts';

export function describeHeightmap(
  name: string,
  heightmap: Heightmap,
): [facts: string, notes: string[]] {
  const { columns, rows, samples, bits, byteOrder, assumed, notes } = heightmap;
  let [low, high, voids] = [Infinity, -Infinity, 0];
  for (const sample of samples) {
    if (sample < low) low = sample;
    if (sample > high) high = sample;
    if (Number.isNaN(sample)) voids++;
  }
  const depth = bits === 8 ? '8-bit' : `${String(bits)}-bit ${byteOrder}-endian`;
  const inferred = listText(assumed).replace('byteOrder', 'byte order');
  return [
    `${name}: ${sizeText(columns, rows)}, ${depth}, heights ${formatNumber(low)} to ${formatNumber(high)}.`,
    [
      ...(inferred
        ? [
            `The file does not state its ${inferred}. If the ground looks wrong, change what was inferred below.`,
          ]
        : []),
      ...(voids > 0 ? [`Samples with no data, shown as holes: ${count(voids)}.`] : []),
      ...notes,
    ],
  ];
}
