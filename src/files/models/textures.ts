import * as THREE from 'three';
import { isData, shown, type Source } from './Source.ts';

export interface Picture {
  readonly uri: string;
  /** Its data, if it is stored inside the model. */
  readonly blob?: Blob;
  /** The file that names it, if that is not the model's. */
  readonly from?: File;
  /** OBJ counts rows from the bottom, and glTF from the top. */
  readonly flipY?: boolean;
}

/** A texture, or a note in `source` that says why there is none. */
export async function readTexture(
  source: Source,
  { uri, blob, from, flipY }: Picture,
): Promise<THREE.Texture | undefined> {
  try {
    const data = blob ?? (await source.open(uri, from));
    if (!data) {
      source.noteMissing('texture', uri);
      return undefined;
    }
    const image = await createImageBitmap(data, {
      premultiplyAlpha: 'none',
      colorSpaceConversion: 'none',
      ...(flipY && { imageOrientation: 'flipY' }),
    });
    const texture = new THREE.Texture(image);
    texture.needsUpdate = true;
    return texture;
  } catch {
    const name = isData(uri) ? `inside ${source.file.name}` : shown(uri);
    source.notes.add(`The texture ${name} is left out: the browser cannot decode it.`);
    return undefined;
  }
}
