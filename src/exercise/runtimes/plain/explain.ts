// Runs a failing case once more, watching every value, to find a slip and to show the student their values.
import { transform } from 'sucrase';
import { slipAfterRun, slipInRun } from '../../diagnosis/slips/findSlip.ts';
import type { Slip } from '../../diagnosis/slips/kinds.ts';
import { endlessLoop } from '../../diagnosis/slips/statements.ts';
import { instrument } from '../../diagnosis/tracing/instrument.ts';
import { MOST_STEPS, Recording } from '../../diagnosis/tracing/Recording.ts';
import tracerSource from '../../diagnosis/tracing/tracer.js?raw';
import { turnsOf, waypointsOf } from '../../diagnosis/values.ts';
import { resultOf } from '../../ourResults.ts';
import { compileAnyLength } from '../../sandbox/compile.ts';
import type { Outcome } from '../../sandbox/Sandbox.ts';
import type { Case } from '../../situation.ts';
import { asLocalCode, withoutShebang } from '../../sourceText.ts';
import type { Explanation, Verdict } from '../../verdict.ts';
import { packedArguments } from './arguments.ts';
import { HELPERS } from './helperSource.ts';
import { loadFunction, provisionsWith } from './loadFunction.ts';
import { misuseIn, PARAMETERS } from './misuse.ts';
import type { PlainExercise } from './rules.ts';

const CHECKING = provisionsWith(PARAMETERS);
const TRACING = {
  ...CHECKING,
  source: `${asLocalCode(tracerSource)} return traced((() => { ${CHECKING.source} })(), ${String(MOST_STEPS)});`,
  allowance: { ticks: 300, softMs: 700 },
};

/** Null if the code cannot be followed. */
export async function record(
  { functionName }: PlainExercise,
  code: string,
  packed: string,
  engine: WebAssembly.Module,
): Promise<{ recording: Recording; outcome: Outcome } | null> {
  try {
    const instrumented = instrument(
      transform(withoutShebang(code), { transforms: ['typescript'], disableESTransforms: true })
        .code,
    );
    const { sandbox, loaded } = await loadFunction(
      compileAnyLength(instrumented.code),
      functionName,
      engine,
      TRACING,
    );
    const outcome = loaded.fault ? loaded : sandbox.call(packed);
    if (outcome.fault) return null;
    return {
      recording: new Recording(
        instrumented,
        outcome.value as ConstructorParameters<typeof Recording>[1],
      ),
      outcome,
    };
  } catch {
    return null;
  }
}

/** An error that nothing more is known of still has a kind to be counted under. */
function slipOfError({ kind, line, message }: Verdict): Slip | undefined {
  if (line === null || (kind !== 'syntax' && kind !== 'thrown')) return undefined;
  return {
    kind: kind === 'syntax' ? kind : message.includes('is not defined') ? 'unknown-name' : 'error',
    line,
    message: '',
  };
}

export async function explain(
  exercise: PlainExercise,
  code: string,
  verdict: Verdict,
  { engine, withValues }: { engine: WebAssembly.Module; withValues: boolean },
): Promise<Explanation> {
  const { failingCase, kind } = verdict;
  const situation = failingCase?.situation as Case | undefined;
  const packed = situation && packedArguments(exercise, situation);
  const theirs = packed === undefined ? null : await record(exercise, code, packed, engine);
  if (!failingCase || !theirs)
    return { slip: slipOfError(verdict) ?? null, turns: [], waypoints: [] };

  const { recording, outcome } = theirs;
  const inquiry = {
    recording,
    got: failingCase.result,
    expected: await resultOf(exercise, exercise.solution, failingCase.situation),
    hasThrown: failingCase.got === null,
    helpers: HELPERS.map(({ name }) => name),
    starterCode: exercise.starterCode,
  };
  const isEndless = ['time', 'memory', 'logs'].includes(kind);
  const slip =
    slipInRun(inquiry) ??
    misuseIn(outcome.note) ??
    slipOfError(verdict) ??
    ((isEndless && endlessLoop(recording)) || slipAfterRun(inquiry)) ??
    null;

  const ours = withValues
    ? await record(exercise, exercise.solutionCode, packed ?? '', engine)
    : null;
  if (!ours) return { slip, turns: [], waypoints: [] };
  return {
    slip,
    turns: turnsOf(recording),
    waypoints: waypointsOf(exercise.values ?? {}, ours.recording, recording),
  };
}
