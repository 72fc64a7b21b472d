import type { Probe, SecondTrace } from '../../../figure/model/secondTrace.ts';
import type { Trace } from '../../../picker/trace.ts';
import { isSame } from '../../answers.ts';
import { showValue } from '../../showValue.ts';
import { stagesOf, type Case } from '../../situation.ts';
import type { Fault } from '../../verdict.ts';
import type { Player } from '../runtime.ts';
import { argumentsOf } from './arguments.ts';
import type { PlainExercise } from './rules.ts';

export interface Previewed {
  readonly got: string;
  readonly expected: string;
  readonly isRight: boolean;
  readonly trace: SecondTrace | null;
}

/** Runs a student's function on whatever the figure shows, as the pointer moves. */
export class Preview {
  private readonly exercise: PlainExercise;
  private readonly player: Player<Case>;
  /** The last probes, and the situation that they were run in, without its pointer. */
  private probed: { readonly key: string; readonly probes: Probe[] } | undefined;

  constructor(exercise: PlainExercise, player: Player<Case>) {
    this.exercise = exercise;
    this.player = player;
  }

  /** After a fault, make a new one. */
  async at(situation: Case, trace: Trace): Promise<Previewed | Fault> {
    const { exercise, player } = this;
    player.renewAllowance?.();
    const { value, fault } = await player.play(situation);
    const probes = fault ?? (await this.probesAround(situation));
    if (!Array.isArray(probes)) return probes;

    const expected = exercise.solution(...argumentsOf(exercise, situation));
    const shown = exercise.answer.fits(value) ? exercise.show(value, situation, trace) : null;
    return {
      got: showValue(value),
      expected: showValue(expected),
      isRight: isSame(exercise, value, expected),
      trace: probes.length > 0 ? { ...shown, probes } : shown,
    };
  }

  /** Probes do not depend on the pointer, so moving it does not run them again. */
  private async probesAround(situation: Case): Promise<Probe[] | Fault> {
    const { exercise, player } = this;
    if (!exercise.probes) return [];
    const key = JSON.stringify({ ...situation, pixel: null });
    if (this.probed?.key === key) return this.probed.probes;

    const probes: Probe[] = [];
    for (const pixel of exercise.probes(situation.size)) {
      const there = { ...situation, pixel };
      const { value, fault } = await player.play(there);
      if (fault) return fault;
      const fits = exercise.answer.fits(value);
      probes.push({ pixel, trace: fits ? exercise.show(value, there, stagesOf(there)) : null });
    }
    this.probed = { key, probes };
    return probes;
  }
}
