import { defineQuestion, written } from '#kit/exercise';
import {
  add,
  dragTo,
  grabAt,
  scale,
  subtract,
  vec3,
  type Ray,
  type Vec2,
  type Vec3,
} from '#picker';
import { travel } from './game/gesture.ts';

interface Wobble {
  readonly press: Vec2;
  readonly turn: Vec2;
  readonly release: Vec2;
}

interface Drag {
  readonly position: Vec3;
  readonly grabbed: Vec3;
  readonly ray: Ray;
}

const pixel = ({ x, y }: Vec2): string => written(x, y);
const point = ({ x, y, z }: Vec3): string => written(x, y, z);

/** The new x and z, for a drag on the plane through `onPlane` with this offset. */
function dragged(ray: Ray, onPlane: Vec3, offset: Vec3): number[] {
  const to = dragTo(ray, grabAt(onPlane, add(onPlane, offset)));
  return to ? [to.x, to.z] : [];
}

const offsetOf = ({ position, grabbed }: Drag): Vec3 => subtract(position, grabbed);
const NO_OFFSET = vec3(0, 0, 0);

export default [
  defineQuestion({
    id: 'farthest-move',
    asks: 'The distance, in pixels',
    draw(random): Wobble {
      const press = { x: random.between(100, 700, 10), y: random.between(50, 350, 10) };
      const near = (least: number, most: number): Vec2 => ({
        x: press.x + random.signed(least, most, 1),
        y: press.y + random.signed(least, most, 1),
      });
      return { press, turn: near(3, 8), release: near(1, 2) };
    },
    prompt: ({ press, turn, release }) =>
      `A pointer is pressed at ${pixel(press)}. It moves to ${pixel(turn)}, then to ${pixel(release)}, and is released there. Whether this is a click or a drag depends on how one distance compares with the tolerance. What is that distance, to two decimals?`,
    answer: ({ press, turn }) => [travel(press, turn)],
    working: ({ press, turn }) =>
      `What decides is the farthest point, ${pixel(turn)}. Its distance from the press is √(${written(Math.abs(turn.x - press.x))}² + ${written(Math.abs(turn.y - press.y))}²) = ${written(travel(press, turn))}.`,
    mistakes: [
      {
        id: 'release-only',
        why: 'That is the distance to the release. The pointer went farther on the way, and once a press has become a drag, coming back does not undo that.',
        answer: ({ press, release }) => [travel(press, release)],
      },
      {
        id: 'whole-path',
        why: 'That is the length of the whole path. Measure each point from the press.',
        answer: ({ press, turn, release }) => [travel(press, turn) + travel(turn, release)],
      },
      {
        id: 'sides-added',
        why: 'You added the distances across and down. The tolerance is the radius of a circle around the press, so use the straight line.',
        answer: ({ press, turn }) => [Math.abs(turn.x - press.x) + Math.abs(turn.y - press.y)],
      },
    ],
  }),

  defineQuestion({
    id: 'dragged-position',
    asks: 'The new (x, z)',
    draw(random): Drag {
      const position = vec3(random.signed(1, 4, 1), 0, random.signed(1, 3, 1));
      const reach = vec3(
        random.signed(0.5, 0.5, 1),
        random.oneOf(1, 2),
        random.signed(0.5, 0.5, 1),
      );
      return {
        position,
        grabbed: add(position, reach),
        ray: {
          origin: vec3(0, random.between(5, 8, 1), random.between(6, 9, 1)),
          direction: vec3(random.signed(0.5, 1, 0.5), -1, -random.between(1, 2, 0.5)),
        },
      };
    },
    prompt: ({ position, grabbed, ray }) =>
      `A unit stands at ${point(position)}, and is grabbed at ${point(grabbed)}. The pointer moves. Its ray now has the origin ${point(ray.origin)} and the direction ${point(ray.direction)}. Where on the ground does the unit go?`,
    answer: (drag) => dragged(drag.ray, drag.grabbed, offsetOf(drag)),
    working(drag) {
      const { grabbed, ray } = drag;
      const t = (grabbed.y - ray.origin.y) / ray.direction.y;
      const onPlane = add(ray.origin, scale(ray.direction, t));
      return `The ray comes down to the height ${written(grabbed.y)} at t = ${written(t)}, which is the point ${point(onPlane)}. Add the offset ${point(offsetOf(drag))} to get ${point(add(onPlane, offsetOf(drag)))}.`;
    },
    mistakes: [
      {
        id: 'ground-hit',
        why: 'That is where the ray meets the ground. The unit would jump there.',
        answer: ({ ray, position }) => dragged(ray, position, NO_OFFSET),
      },
      {
        id: 'no-offset',
        why: 'That is where the grabbed point goes. Now add the offset.',
        answer: ({ ray, grabbed }) => dragged(ray, grabbed, NO_OFFSET),
      },
      {
        id: 'offset-reversed',
        why: 'The offset runs from the grabbed point to the position: p − g.',
        answer: (drag) => dragged(drag.ray, drag.grabbed, scale(offsetOf(drag), -1)),
      },
      {
        id: 'ground-plane',
        why: 'You found where the ray meets the ground. Use the plane at the height of the grabbed point.',
        answer: (drag) => dragged(drag.ray, drag.position, offsetOf(drag)),
      },
    ],
  }),
];
