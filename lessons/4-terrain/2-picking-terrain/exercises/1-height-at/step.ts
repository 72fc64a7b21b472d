import * as kit from '#kit/figure';
import { cellUnder, gridWire, heightAt, sampleAt, vertexAt } from '#kit/terrain';
import { vec3, type Vec3 } from '#picker';
import { givenIn, pointingAt, toWorld, underPointer } from '#shared/board.ts';
import { boardStep, glassTerrain } from '#shared/boardStep.ts';
import { asDrawn, PEAK, USUAL } from './given.ts';

const CORNER_NAMES = ['NW', 'NE', 'SE', 'SW'];

const step = boardStep(pointingAt(USUAL, 3.4, 2.4), (situation) => {
  const given = givenIn(situation, USUAL);
  const terrain = asDrawn(given);
  const place = (point: Vec3): Vec3 => toWorld(terrain, point);
  const { x, z } = underPointer(terrain, situation);
  const [foot, top] = [place(vec3(x, 0, z)), place(vec3(x, heightAt(terrain, x, z), z))];
  const { row, column } = cellUnder(terrain, x, z);
  const corners = (
    [
      [row, column],
      [row, column + 1],
      [row + 1, column + 1],
      [row + 1, column],
    ] as const
  ).map(([i, j]) => ({ at: place(vertexAt(terrain, i, j)), sample: sampleAt(terrain, i, j) }));
  const height = heightAt({ ...terrain, heightScale: given.heightScale }, x, z);
  const first = place(vec3(0, 0, 0));
  return {
    marks: [
      gridWire({ ...terrain, heightScale: 0 }, place, { tone: 'muted', size: 1, opacity: 0.5 }),
      glassTerrain(terrain),
      kit.outline(
        corners.map(({ at }) => at),
        { tone: 'object', size: 3 },
      ),
      kit.line([foot, top], { tone: 'ink', size: 2, dashed: true }),
      kit.dot(foot, { tone: 'first', size: 4 }),
      kit.dot(top, { tone: 'ink', size: 7 }),
      kit.label(top, `height ${kit.formatNumber(height, 2)}`, { tone: 'ink', side: 'w' }),
      kit.label(foot, `x ${kit.formatNumber(x)}, z ${kit.formatNumber(z)}`, {
        tone: 'first',
        side: 's',
      }),
      corners.map(({ at, sample }, i) => [
        kit.line([{ ...at, y: 0 }, at], { tone: 'object', size: 1, dashed: true }),
        kit.label(at, `${CORNER_NAMES[i] ?? ''} = ${String(sample)}`, {
          tone: 'object',
          side: i < 2 ? 'n' : 's',
        }),
      ]),
    ],
    focus: kit.boxCorners(
      vec3(first.x - 0.15, 0, first.z),
      vec3(0.15 - first.x, PEAK, 0.15 - first.z),
    ),
  };
});

export default {
  ...step,
  set: { ...step.set, orbit: { azimuth: 18, elevation: 34 } },
  readout({ state }) {
    const given = givenIn(state, USUAL);
    const terrain = { ...asDrawn(given), heightScale: given.heightScale };
    const { x, z } = underPointer(terrain, state);
    return {
      Spacing: kit.formatNumber(given.spacing),
      'Height scale': kit.formatNumber(given.heightScale),
      Height: kit.formatNumber(heightAt(terrain, x, z)),
    };
  },
} satisfies kit.Step<kit.PracticeState>;
