import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Desk } from '../../course/desk/Desk.ts';
import type { Office } from '../../course/desk/Office.ts';
import { ClassMistakes } from './MistakeChart.tsx';
import { Reading, type ReadingPlace } from './Reading.tsx';
import { Results } from './Results.tsx';
import { ReviewList } from './ReviewList.tsx';
import { SetupTiles } from './SetupTiles.tsx';
import { StudentTable } from './StudentTable.tsx';
import { YourGrading } from './YourGrading.tsx';

export function DeskView({
  office,
  desk,
}: {
  readonly office: Office;
  readonly desk: Desk;
}): JSX.Element {
  const reading = useSignal<ReadingPlace | null>(null);
  const read = (place: ReadingPlace | null): void => {
    desk.stay();
    reading.value = place;
  };
  const { papers, setAside, standings } = desk.assessment.value;
  return (
    <>
      <SetupTiles office={office} desk={desk} />
      {papers.length + setAside.length + standings.length > 0 && (
        <>
          <ReviewList desk={desk} read={read} />
          <StudentTable desk={desk} read={read} />
          <Results desk={desk} />
        </>
      )}
      {papers.length > 0 && <ClassMistakes desk={desk} />}
      <YourGrading office={office} desk={desk} />
      {reading.value && <Reading desk={desk} place={reading.value} read={read} />}
    </>
  );
}
