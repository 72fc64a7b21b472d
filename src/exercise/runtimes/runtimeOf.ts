import type { Exercise } from '../exercise.ts';
import { plain } from './plain/runtime.ts';
import type { Runtime } from './runtime.ts';

const RUNTIMES: Readonly<Record<string, unknown>> = { plain };

/** An exercise's rules name their runtime, so the two always fit. */
export function runtimeOf({ id, runtime }: Exercise): Runtime {
  if (!Object.hasOwn(RUNTIMES, runtime)) throw new Error(`${id} names no runtime: "${runtime}".`);
  return RUNTIMES[runtime] as Runtime;
}
