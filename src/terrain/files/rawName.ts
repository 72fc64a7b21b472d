// A RAW file has no header, so the files that we save carry their layout in their name.
import type { Bits, HeightmapOptions } from './heightmap.ts';

const LAYOUT = /_(\d+)x(\d+)_(8|16|32)bit_le/i;

export function rawName(oldName: string, columns: number, rows: number, bits: Bits): string {
  const stem = oldName.replace(/(\.(raw|r8|r16|r32|hgt|png|gz|zip))+$/i, '').replace(LAYOUT, '');
  return `${stem}_${String(columns)}x${String(rows)}_${String(bits)}bit_le.${bits === 32 ? 'r32' : 'raw'}`;
}

export function layoutInName(name: string): Required<HeightmapOptions> | null {
  const [, columns, rows, bits] = LAYOUT.exec(name) ?? [];
  if (!bits) return null;
  return {
    columns: Number(columns),
    rows: Number(rows),
    bits: Number(bits) as Bits,
    byteOrder: 'little',
  };
}
