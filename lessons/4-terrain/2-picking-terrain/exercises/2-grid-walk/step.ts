import * as kit from '#kit/figure';
import { pointAt, vec3, type Vec3 } from '#picker';
import { cellsAlong, crossingsOf, heightAt, vertexAt } from '#kit/terrain';
import { givenIn, hillsOn, pointingAt, toWorld, upTo } from '#shared/board.ts';
import { boardStep, glassTerrain } from '#shared/boardStep.ts';
import { rayOf, USUAL } from './given.ts';

const step = boardStep(pointingAt(USUAL.grid, 7.2, 5.4), (situation) => {
  const given = givenIn(situation, USUAL);
  const { grid } = given;
  const terrain = hillsOn(grid);
  const ray = rayOf(situation, given);
  const place = (point: Vec3): Vec3 => toWorld(grid, point);
  const onGround = (t: number): Vec3 => {
    const { x, z } = pointAt(ray, t);
    return place(vec3(x, heightAt(terrain, x, z), z));
  };
  const { nextColumn, nextRow } = crossingsOf(
    ray,
    grid,
    [...cellsAlong(ray, grid)].at(-1) ?? { row: 0, column: 0 },
  );
  const leaves = Math.min(nextColumn, nextRow);
  const [origin, tip] = [place(ray.origin), place(pointAt(ray, 1))];
  const first = place(vec3(0, 0, 0));
  const tick = { tone: 'muted', tick: true } as const;
  return {
    marks: [
      glassTerrain(terrain, { hasDiagonals: false }),
      kit.line([origin, onGround(0)], { tone: 'world', size: 1.25, dashed: true }),
      kit.dot(origin, { tone: 'world' }),
      kit.arrow(origin, tip, { tone: 'world', size: 2.5 }),
      kit.label(origin, 'ray', { tone: 'world', side: 'nw' }),
      leaves < Infinity && [
        kit.line(
          upTo(61).map((i) => onGround((leaves * i) / 60)),
          { tone: 'ink', size: 2.5 },
        ),
        kit.label(onGround(leaves), 'under the ray', { tone: 'ink', side: 'ne' }),
      ],
      upTo(grid.columns - 1).map((column) => {
        const at = place(vec3((column + 0.5) * grid.spacing, 0, 0));
        const text = `${column === 0 ? 'column ' : ''}${String(column)}`;
        return kit.label(vec3(at.x, -0.1, 0.12 - first.z), text, { ...tick, side: 's' });
      }),
      upTo(grid.rows - 1).map((row) => {
        const { z } = place(vertexAt(terrain, row, 0));
        const at = vec3(first.x - 0.12, 0, (z + place(vertexAt(terrain, row + 1, 0)).z) / 2);
        return kit.label(at, `${row === 0 ? 'row ' : ''}${String(row)}`, { ...tick, side: 'w' });
      }),
    ],
    focus: [
      ...kit.boxCorners(
        vec3(first.x - 0.3, 0, first.z - 0.3),
        vec3(0.3 - first.x, 0, 0.3 - first.z),
      ),
      origin,
    ],
  };
});

export default {
  ...step,
  readout({ state }) {
    const given = givenIn(state, USUAL);
    const ray = rayOf(state, given);
    return {
      Direction: kit.formatVector(ray.direction, 2),
      'Cells passed': String([...cellsAlong(ray, given.grid)].length),
    };
  },
} satisfies kit.Step<kit.PracticeState>;
