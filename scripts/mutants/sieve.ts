// Runs our own mutants outside the sandbox, which is far quicker. Never give it a student's code.
import { compileFunction } from 'node:vm';
import ts from 'typescript';
import { isSame } from '../../src/exercise/answers.ts';
import { argumentsOf } from '../../src/exercise/runtimes/plain/arguments.ts';
import * as helpers from '../../src/exercise/runtimes/plain/helpers.ts';
import type { PlainExercise } from '../../src/exercise/runtimes/plain/rules.ts';
import type { Case } from '../../src/exercise/situation.ts';
import { compile } from '../../src/exercise/sandbox/compile.ts';
import { nodesIn, parse } from './mutate.ts';

type Implementation = (...args: unknown[]) => unknown;

/** Whether an implementation fails one case. */
export type Check = (implementation: Implementation) => boolean;

/** No solution comes near this in one call. */
const MOST_TURNS = 10_000;

export function checkOf(exercise: PlainExercise, testCase: Case): Check {
  const expected = exercise.solution(...argumentsOf(exercise, testCase));
  return (implementation) => {
    try {
      return !isSame(exercise, implementation(...argumentsOf(exercise, testCase)), expected);
    } catch {
      return true;
    }
  };
}

/** The exported function, made to throw where it would loop without end. */
export function loadNatively(code: string, functionName: string): Implementation {
  const compiled = compile(withLoopGuards(code));
  if (typeof compiled !== 'string') throw new Error(`${compiled.message}\n${code}`);

  let turns = 0;
  const countTurn = (): void => {
    if (++turns > MOST_TURNS) throw new Error('It loops without end.');
  };
  const exports: Record<string, Implementation> = {};
  const scope = { ...helpers, exports, countTurn };
  // The braces let the code declare a name that a helper has.
  const define = compileFunction(`{${compiled}\n}`, Object.keys(scope)) as Implementation;
  define(...Object.values(scope));
  return (...args) => {
    turns = 0;
    return exports[functionName]?.(...args);
  };
}

function withLoopGuards(code: string): string {
  if (!/\b(for|while)\b/.test(code)) return code;
  const conditions = nodesIn(parse(code)).flatMap((node) => {
    if (ts.isWhileStatement(node) || ts.isDoStatement(node)) return node.expression;
    return (ts.isForStatement(node) && node.condition) || [];
  });
  return conditions
    .map((condition) => condition.getStart())
    .sort((first, second) => second - first)
    .reduce((text, start) => `${text.slice(0, start)}countTurn(), ${text.slice(start)}`, code);
}
