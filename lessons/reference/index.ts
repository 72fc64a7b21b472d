// Everything that /reference/ says, but for the terms, which stand beside their lessons.
export { CONVENTIONS } from './conventions.ts';
export { HIT_LEAD, HIT_TESTS } from './hitTests.ts';
export { LETTERS } from './letters.ts';
export { RAY_LEAD, RAY_STAGES } from './rayStages.ts';
export { READINGS } from './readings.ts';
export { CROSSINGS, SPACE_FACTS } from './spaces.ts';
