// The shapes of the text in lessons/reference.
export type {
  Conventions,
  Crossing,
  Glossary,
  Letters,
  Reading,
  Spaces,
  WorkedFormula,
} from '../ui/reference/content.ts';
