import type { Catalogue } from '../../exercise/catalogue.ts';
import type { Part } from '../assignment/format.ts';
import type { Directory } from './Directory.ts';
import type { Grading } from './format.ts';

export interface Setting {
  readonly grading: Grading;
  readonly part: Part;
  /** Null with no roster. */
  readonly directory: Directory | null;
  readonly catalogue: Catalogue;
}
