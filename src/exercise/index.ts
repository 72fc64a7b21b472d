// What a lesson's exercises are made from.
export * from './answers.ts';
export { defineExercise } from './exercise.ts';
export * from './situation.ts';
export * from './triangleCases.ts';
