import { loadCatalogue } from '../../exercise/catalogue.ts';
import { totalOf } from '../assignment/assignment.ts';
import { assignmentFrom, type Recipe } from '../assignment/recipe.ts';
import { jsonBytes } from '../readJson.ts';
import { canvasCsv, canvasZip, moodleCsv, moodleZip } from './lmsFiles.ts';
import { sampleClass, type Slips } from './sampleClass.ts';

const [SAMPLE] = Object.values(
  import.meta.glob<Recipe & { slips: Slips }>('/lessons/assignments/sample/class.json', {
    import: 'default',
    eager: true,
  }),
);

/** The files under /teach/sample/, by name. */
export async function sampleFiles(): Promise<Record<string, Uint8Array<ArrayBuffer>>> {
  if (!SAMPLE) throw new Error('lessons/assignments/sample/class.json is missing.');
  const catalogue = await loadCatalogue();
  const assignment = assignmentFrom(SAMPLE, catalogue, 'sample-class', null);
  const students = await sampleClass(assignment, SAMPLE.slips, catalogue);
  const points = totalOf(assignment.parts.flatMap(({ items }) => items));
  return {
    'assignment.json': jsonBytes(assignment),
    'canvas.csv': canvasCsv(students, assignment.title, points),
    'canvas.zip': await canvasZip(students),
    'moodle.csv': moodleCsv(students, points),
    'moodle.zip': await moodleZip(students),
  };
}
