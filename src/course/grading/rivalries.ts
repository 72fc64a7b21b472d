// Concerns that take two files: one student with two hand-ins or two signatures, and two students with one id.
import { normalisedId } from '../assignment/studentId.ts';
import { isAccepted, type Concern } from './concerns.ts';
import type { Decisions } from './format.ts';
import { grouped } from './grouped.ts';
import type { Paper } from './papers.ts';

const MOST_NAMED = 5;

export function withRivalries(papers: readonly Paper[], decisions: Decisions): Paper[] {
  const idOf = ({ submission }: Paper): string => submission.handIn?.student.id ?? '';
  const readable = papers.filter(({ scores, owners }) => scores && owners.length > 0);
  const byOwner = grouped(readable, ({ owners }) => owners.map(({ key }) => key));
  const byId = grouped(readable, (paper) => [normalisedId(idOf(paper))]);
  // A roster tells who the sender is. Without one, only a second signature shows that something is amiss.
  const bySender = grouped(readable, ({ owners }) =>
    owners.flatMap(({ key }) => /^\w+-file:\d+/.exec(key) ?? []),
  );
  const twoFaced = new Set(
    [...bySender.values()]
      .filter((sent) => new Set(sent.map(({ owners }) => owners[0]?.key)).size > 1)
      .flat(),
  );

  return papers.map((paper) => {
    if (!paper.scores || paper.owners.length === 0) return paper;
    const concerns: Concern[] = [...paper.concerns];
    for (const { key, name } of paper.owners) {
      const count = byOwner.get(key)?.length ?? 0;
      if (count > 1)
        concerns.push({
          kind: 'duplicate',
          text: `${name} has ${String(count)} hand-ins. Choose which one counts.`,
        });
    }

    if (twoFaced.has(paper) && !paper.isChosen && !isAccepted(paper, 'signed', decisions))
      concerns.push({
        kind: 'signed',
        id: 'signed',
        text: `It has the id “${idOf(paper)}”, and another file from the same sender has another.`,
      });

    // One id gives one set of numbers, so its answers can be passed around.
    const sharers = (byId.get(normalisedId(idOf(paper))) ?? []).filter(
      ({ owners }) => !owners.some(({ key }) => paper.owners.some((own) => own.key === key)),
    );
    if (sharers.length > 0 && !isAccepted(paper, 'same-id', decisions)) {
      const names = sharers.slice(0, MOST_NAMED).map(({ owners }) => owners[0]?.name);
      concerns.push({
        kind: 'same-id',
        id: 'same-id',
        text: `The id “${idOf(paper)}” is also in the file of ${names.join('; ')}.`,
      });
    }
    return { ...paper, concerns };
  });
}
