// What stands under the figure in each step.
import type * as THREE from 'three';
import * as kit from '#kit/figure';
import { length } from '#picker';
import { alphaAt } from './fixes/cutAway.ts';
import { meshIn } from './scenes.ts';
import { nameOf } from './shapes.ts';
import type { Frame } from './state.ts';
import type { Verdict } from './surprise.ts';

export type Readout = (verdict: Verdict, frame: Frame) => Record<string, string>;

/** Where both pickers can be wrong, their difference of 0 would look like success. */
function threeAnswers(describe: (hit?: THREE.Intersection) => string): Readout {
  return ({ drawn, theirHits, ours }) => ({
    Drawn: describe(drawn),
    Raycaster: describe(theirHits[0]),
    Ours: describe(ours),
  });
}

export const names = threeAnswers(nameOf);

export const distances = threeAnswers((hit) =>
  hit ? `t = ${kit.formatNumber(hit.distance, 2)}` : 'nothing',
);

export const masks: Readout = ({ subject, raycaster }, { threeCamera }) => {
  const binary = ({ mask }: THREE.Layers): string => mask.toString(2).padStart(3, '0');
  return {
    Camera: binary(threeCamera.layers),
    Crate: binary(subject.layers),
    Raycaster: binary(raycaster.layers),
  };
};

export const alpha: Readout = ({ drawn, theirHits: [first] }) => ({
  Drawn: nameOf(drawn),
  Raycaster: nameOf(first),
  'Its alpha': first ? kit.formatNumber(alphaAt(first), 2) : kit.NO_VALUE,
});

export const ranges: Readout = ({ drawn, raycaster: { near, far } }, { trace }) => {
  const text = (value?: number): string =>
    value === undefined ? kit.NO_VALUE : kit.formatNumber(value, 2);
  return {
    Depth: text(drawn && drawn.distance / length(trace.viewRay.direction)),
    Distance: text(drawn?.distance),
    Searched: `${text(near)} to ${Number.isFinite(far) ? text(far) : '∞'}`,
  };
};

export const counts: Readout = ({ subject, theirHits }, { models }) => {
  const triangles = [...models, meshIn(subject)]
    .map(({ geometry }) => (geometry.index ?? geometry.getAttribute('position')).count / 3)
    .reduce((sum, count) => sum + count);
  return { 'Triangles in all': String(triangles), 'Raycaster’s hits': String(theirHits.length) };
};
