// The made-up class, as Canvas and Moodle would export it.
import Papa from 'papaparse';
import { writeZip } from '../../files/zip.ts';
import type { SampleStudent } from './sampleClass.ts';

type Bytes = Uint8Array<ArrayBuffer>;

const csv = (rows: unknown[][]): Bytes =>
  new TextEncoder().encode(`${Papa.unparse(rows, { newline: '\n' })}\n`);
const canvasId = ({ number }: SampleStudent): string => String(1000 + number);
const participant = ({ number }: SampleStudent): string => String(5000 + number);

export function canvasCsv(
  students: readonly SampleStudent[],
  title: string,
  points: number,
): Bytes {
  return csv([
    ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', `${title} (4711)`, 'Current Score'],
    ['', '', '', '', '', 'Manual Posting', ''],
    ['    Points Possible', '', '', '', '', points.toFixed(2), '(read only)'],
    ...students
      .filter(({ isInRoster }) => isInRoster)
      .map((student) => [
        student.name.replace(' ', ', '),
        canvasId(student),
        20260000 + student.number,
        student.studentId,
        'Made-up class',
        '',
        '',
      ]),
  ]);
}

export function canvasZip(students: readonly SampleStudent[]): Promise<Bytes> {
  return writeZip(
    students.flatMap((student) =>
      student.uploads.map(({ name, bytes }, i) => ({
        name: [
          student.name.replace(' ', '').toLowerCase(),
          ...(student.isLate ? ['LATE'] : []),
          canvasId(student),
          90_000 + 10 * student.number + i,
          name,
        ].join('_'),
        bytes,
      })),
    ),
  );
}

export function moodleCsv(students: readonly SampleStudent[], points: number): Bytes {
  return csv([
    [
      'Identifier',
      'Full name',
      'Email address',
      'Status',
      'Group',
      'Grade',
      'Maximum Grade',
      'Grade can be changed',
      'Last modified (submission)',
      'Last modified (grade)',
      'Feedback comments',
    ],
    ...students
      .filter(({ isInRoster }) => isInRoster)
      .map((student) => {
        const [status, when] =
          student.uploads.length === 0
            ? ['No submission', '-']
            : [
                `Submitted for grading${student.isLate ? ' - 2 hours late' : ''}`,
                'Monday, 2 March 2026, 9:14 AM',
              ];
        return [
          `Participant ${participant(student)}`,
          student.name,
          `${student.studentId}@example.org`,
          status,
          '',
          '',
          points.toFixed(2),
          'Yes',
          when,
          '-',
          '',
        ];
      }),
  ]);
}

export function moodleZip(students: readonly SampleStudent[]): Promise<Bytes> {
  return writeZip(
    students.flatMap((student) =>
      student.uploads.map(({ name, bytes }) => ({
        name: `${student.name}_${participant(student)}_assignsubmission_file/${name}`,
        bytes,
      })),
    ),
  );
}
