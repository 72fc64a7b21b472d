import type { Replay } from '#kit/exercise';
import { entry, vec3 } from '#picker';
import type { viewDirection } from './solution.ts';

export default {
  stage: 'viewRay',
  mistakes: ['whole-aspect'],
  run(version, { viewport, projection }, { ndc }) {
    const fov = (360 / Math.PI) * Math.atan(1 / entry(projection, 1, 1));
    return { origin: vec3(0, 0, 0), direction: version(ndc, viewport, fov) };
  },
} satisfies Replay<typeof viewDirection, 'viewRay'>;
