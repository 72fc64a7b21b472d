import * as kit from '#kit/figure';
import { diffuseShade, facetedModel, gridWire } from '#kit/terrain';
import { add, cross, dot, normalize, scale, subtract, vec3, type Vec3 } from '#picker';
import { givenIn, toWorld } from '#shared/board.ts';
import { boardStep } from '#shared/boardStep.ts';
import { alongNormal, ARROW, HILL, pointingAtFace, triangleUnderPointer, USUAL } from './given.ts';

const place = (point: Vec3): Vec3 => toWorld(HILL, point);
const WIRE = { tone: 'muted', size: 1 } as const;

const step = boardStep(
  pointingAtFace(11, USUAL),
  (situation) => {
    const given = givenIn(situation, USUAL);
    const { heightScale, towardsSun } = given;
    const triangle = triangleUnderPointer(situation, given);
    const corners = [triangle.a, triangle.b, triangle.c].map(place);
    const [centre, normalTip] = [alongNormal(triangle, 0), alongNormal(triangle, 1)];
    const sunTip = add(centre, scale(normalize(towardsSun), ARROW));
    const cosine = dot(subtract(normalTip, centre), normalize(towardsSun)) / ARROW;
    return {
      towardsSun,
      marks: [
        gridWire({ ...HILL, heightScale }, place, WIRE, WIRE),
        kit.area(corners, { tone: 'object', opacity: 0.25 }),
        kit.outline(corners, { tone: 'object', size: 2.5 }),
        kit.arrow(centre, normalTip, { tone: 'object', size: 2 }),
        kit.label(normalTip, 'n', { tone: 'object', side: 'n' }),
        kit.arrow(centre, sunTip, { tone: 'first', size: 2 }),
        kit.label(sunTip, 'ℓ, to the sun', { tone: 'first', side: 'ne' }),
        // It meets the normal at the right shade.
        cosine > 0 &&
          kit.line([sunTip, alongNormal(triangle, cosine)], {
            tone: 'ink',
            size: 1.25,
            dashed: true,
          }),
        corners.map((corner, i) =>
          kit.label(corner, 'abc'.charAt(i), { tone: 'object', side: 's' }),
        ),
      ],
      focus: [
        ...kit.boxCorners(vec3(-1.9, 0, -1.3), vec3(1.9, 0, 1.3)),
        vec3(0, 0.8 * heightScale + 0.7 * ARROW, -0.4),
      ],
    };
  },
  () => facetedModel(HILL),
);

export default {
  ...step,
  set: { ...step.set, orbit: { azimuth: 14, elevation: 26 } },
  readout({ state }) {
    const given = givenIn(state, USUAL);
    const { a, b, c } = triangleUnderPointer(state, given);
    const normal = normalize(cross(subtract(b, a), subtract(c, a)));
    return {
      'Towards the sun': kit.formatVector(given.towardsSun, 2),
      Shade: kit.formatNumber(diffuseShade(normal, normalize(given.towardsSun))),
    };
  },
} satisfies kit.Step<kit.PracticeState>;
