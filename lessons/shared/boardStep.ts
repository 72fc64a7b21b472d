import { BoxGeometry } from 'three';
import type { Situation } from '#kit/exercise';
import * as kit from '#kit/figure';
import { diffuseShade, faceTriangle, gridSize, gridWire, type Terrain } from '#kit/terrain';
import { cross, normalize, subtract, vec3, type Vec3 } from '#picker';
import { toWorld, upTo } from './board.ts';

const EXTENT = kit.boxCorners(vec3(-2.05, 0, -1.35), vec3(2.05, 0.45, 1.35));

function board(): kit.Model {
  const geometry = new BoxGeometry(1, 0.1, 1).translate(0, -0.05, 0);
  const model = kit.model('board', geometry, '#ffffff', kit.ORIGIN);
  model.userData.isBackdrop = true;
  return model;
}

/** One model, and marks that both views show. */
export function boardStep(
  situation: Situation,
  draw: (situation: Situation) => {
    marks: kit.Marks<Vec3>;
    focus?: readonly Vec3[];
    towardsSun?: Vec3;
  },
  model = board,
): kit.Step<kit.PracticeState> {
  return {
    scene: {
      groundY: -0.1,
      extent: EXTENT,
      isOutdoors: model !== board,
      build() {
        const built = Object.assign(model(), { matrixAutoUpdate: false });
        built.userData.keepsLooks = true;
        return [built];
      },
    },
    set: {
      ...situation,
      given: null,
      orbit: { azimuth: 14, elevation: 42 },
      revealed: false,
    },
    draw(frame) {
      const { marks, focus = EXTENT, towardsSun } = draw(frame.state);
      return { camera: kit.onScreen(frame, marks), observer: marks, focus, towardsSun };
    },
  };
}

const LIGHT = normalize(vec3(-1, 1, 0.3));

/** A model cannot change its grid, so the terrain is made of marks. Its shady faces are darker. */
export function glassTerrain(terrain: Terrain, { hasDiagonals = true } = {}): kit.Marks<Vec3> {
  const place = (point: Vec3): Vec3 => toWorld(terrain, point);
  const faces = upTo(gridSize(terrain).triangles).map((face) => {
    const { a, b, c } = faceTriangle(terrain, face);
    const shade = diffuseShade(normalize(cross(subtract(b, a), subtract(c, a))), LIGHT);
    return kit.area([a, b, c].map(place), { tone: 'world', opacity: 0.06 + 0.4 * (1 - shade) });
  });
  const diagonals = hasDiagonals ? ({ tone: 'muted', size: 1 } as const) : undefined;
  return [faces, gridWire(terrain, place, { tone: 'ink', size: 1.25 }, diagonals)];
}
