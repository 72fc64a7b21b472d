import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import type { Mat4, Vec2 } from '#picker';

/** Once it is `explained`, a label says what the APIs have in common. */
export type Memory = 'empty' | 'filled' | 'explained';

/** The camera's matrix as it is written on paper, and under it, if asked for, as it lies in memory. */
export function matrixDiagram(
  matrix: Mat4,
  vectors: 'rows' | 'columns',
  memory?: Memory,
): kit.Diagram {
  const cell = (
    corner: Vec2,
    width: number,
    text: string,
    tone: kit.Tone,
    shape: string,
  ): kit.Marks<Vec2> => {
    const corners = kit.rectangle(vec2(corner.x + 0.04, corner.y + 0.04), {
      width: width - 0.08,
      height: 0.92,
    });
    return [
      kit.area(corners, { tone, shape, opacity: 0.13 }),
      kit.label(vec2(corner.x + width / 2, corner.y + 0.5), text, {
        tone,
        shape,
        tick: true,
        side: 'c',
      }),
    ];
  };
  const entryAt = (corner: Vec2, width: number, index: number): kit.Marks<Vec2> => {
    const text = kit.formatNumber(matrix[index] ?? NaN, 0);
    return index >= 12
      ? cell(corner, width, text, 'world', 'eye')
      : cell(corner, width, text, 'view', 'view-axes');
  };

  const showsMemory = memory !== undefined;
  const asRows = vectors === 'rows';
  const left = asRows ? 6.5 : 3.2;
  const indices = matrix.map((_, index) => index);
  return {
    title: asRows ? 'Row vector × C' : 'C × column vector',
    topLeft: vec2(showsMemory ? -0.4 : 1.2, -1.3),
    bottomRight: showsMemory ? vec2(12.4, 7.6) : vec2(11.8, 4.6),
    marks: [
      indices.map((index) => {
        const [run, place] = [Math.floor(index / 4), index % 4];
        return entryAt(asRows ? vec2(left + place, run) : vec2(left + run, place), 1, index);
      }),
      ['x', 'y', 'z', 'w'].map((name, i) =>
        cell(asRows ? vec2(1.5 + i, 1.5) : vec2(8.2, i), 1, name, 'muted', 'vector'),
      ),
      kit.label(vec2(asRows ? 6 : 7.7, 2), '×', { tone: 'ink', tick: true, side: 'c' }),
      kit.label(asRows ? vec2(left + 4, 3.5) : vec2(left + 3.5, 0), 'eye', {
        tone: 'world',
        shape: 'eye',
        side: asRows ? 'e' : 'n',
      }),
      showsMemory && [
        indices.map((index) => {
          const corner = vec2(0.75 * index, 5.6);
          return memory === 'empty'
            ? cell(corner, 0.75, '?', 'muted', 'memory')
            : entryAt(corner, 0.75, index);
        }),
        [0, 4, 8, 12].map((index) =>
          kit.label(vec2(0.75 * index + 0.375, 6.6), String(index), {
            tone: 'muted',
            tick: true,
            side: 's',
          }),
        ),
        kit.label(vec2(0, 5.6), 'in memory', { tone: 'muted', side: 'ne' }),
        memory === 'explained' &&
          kit.label(vec2(12, 5.6), 'the eye, in every API', {
            tone: 'world',
            shape: 'eye',
            side: 'nw',
          }),
      ],
    ],
  };
}
