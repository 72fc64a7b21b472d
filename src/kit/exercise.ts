// What exercises, questions and the doctor's replays are made from.
export type { FieldMistake, Replay } from '../doctor/replay.ts';
export { aimedPixel, inViewport, unprojecting, type Click, type Step } from '../doctor/work.ts';
export {
  DIRECTION,
  listOf,
  NUMBER,
  orNull,
  RAY,
  RAY_OF_ANY_LENGTH,
  record,
  VEC2,
  VEC3,
  WHOLE_NUMBER,
  type AnswerKind,
} from '../exercise/answers.ts';
export type { Words } from '../exercise/exercise.ts';
export type { Layout } from '../exercise/ownPicker/chain.ts';
export { defineQuestion, written } from '../exercise/question/question.ts';
export { composable, inParts } from '../exercise/runtimes/plain/compose.ts';
export { Random } from '../exercise/random.ts';
export {
  defineExercise,
  type PlainMistake,
  type PlainRules,
} from '../exercise/runtimes/plain/rules.ts';
export {
  aimedAt,
  JUST,
  placed,
  showAtT,
  stagesOf,
  TIDY,
  untidy,
  withAnyLens,
  worldRayOf,
  type Case,
  type Situation,
} from '../exercise/situation.ts';
export {
  parallelNotChecked,
  placingCorners,
  randomTriangleCase,
  rayAndCorners,
  showHitAtT,
  TIDY_TRIANGLE_CASES,
  UNIT_CORNERS,
} from '../exercise/triangleCases.ts';
