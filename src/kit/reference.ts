// The shapes of the text in lessons/reference.
export type {
  Conventions,
  Crossing,
  Letters,
  Reading,
  Spaces,
  WorkedFormula,
} from '../ui/reference/content.ts';
