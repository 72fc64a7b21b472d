// Apart from the checker, so that only a program's editor fetches three.js's types.
import three from 'virtual:declarations/three';
import { sceneFor } from '../runtimes/three/files.ts';

export function filesFor(folder: string): Record<string, string> {
  return { ...three, '/scene.js': sceneFor(folder) };
}
