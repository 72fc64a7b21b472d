import { HeightmapError } from '../../terrain/files/heightmap.ts';
import { readHeightmap } from '../../terrain/index.ts';
import type { Reply, Request } from './readInWorker.ts';

async function answer({ file, options }: Request): Promise<void> {
  try {
    const heightmap = await readHeightmap(await file.arrayBuffer(), file.name, options);
    postMessage({ heightmap } satisfies Reply, { transfer: [heightmap.samples.buffer] });
  } catch (error) {
    const { message, missing, guess } =
      error instanceof HeightmapError
        ? error
        : new HeightmapError(`Cannot open "${file.name}". ${String(error)}`);
    postMessage({ refusal: { message, missing, guess } } satisfies Reply);
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => void answer(data));
