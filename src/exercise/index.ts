// What a lesson's exercises are made from.
export * from './answers.ts';
export { defineExercise } from './runtimes/plain/rules.ts';
export * from './situation.ts';
export * from './triangleCases.ts';
