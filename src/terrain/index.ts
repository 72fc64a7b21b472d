// `picklab/terrain`. Whatever is exported here stays supported.
export type { Heightmap, HeightmapOptions } from './files/heightmap.ts';
export { readHeightmap } from './files/readHeightmap.ts';
