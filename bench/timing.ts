import type * as THREE from 'three';

const ROUNDS = 9;

export interface Contender {
  readonly rays: readonly THREE.Ray[];
  /** The distance of the nearest hit, if there is one. */
  cast(ray: THREE.Ray): number | undefined;
}

export function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const start = performance.now();
  const value = work();
  return { value, ms: performance.now() - start };
}

/**
 * The median time for one ray, and the first contender's distances. They take turns, so that a busy
 * machine slows them alike. It throws if any two disagree.
 */
export function interleaved(contenders: Readonly<Record<string, Contender>>): {
  microseconds: Record<string, number>;
  results: number[];
} {
  const entries = Object.entries(contenders).map(([name, contender]) => ({
    name,
    contender,
    distances: new Float64Array(contender.rays.length),
    times: [] as number[],
  }));
  // The first round warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { contender, distances, times } of entries) {
      const { ms } = timed(() => {
        contender.rays.forEach((ray, i) => (distances[i] = contender.cast(ray) ?? Infinity));
      });
      if (round > 0) times.push((1000 * ms) / distances.length);
    }
  }

  const results = [...(entries[0]?.distances ?? [])];
  for (const { name, distances } of entries) {
    const differs = (distance: number, i: number): boolean =>
      distance !== results[i] && !(Math.abs(distance / (results[i] ?? NaN) - 1) < 1e-9);
    const ray = distances.findIndex(differs);
    if (ray !== -1) throw new Error(`${name} disagrees about ray ${String(ray)}.`);
  }
  const median = (times: number[]): number => times.sort((a, b) => a - b)[ROUNDS >> 1] ?? NaN;
  return {
    microseconds: Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])),
    results,
  };
}
