import type { JSX } from 'preact';
import type { Built, Edition } from '../../course/assignment/built.ts';
import type { Assignment } from '../../course/assignment/format.ts';
import { timeText } from '../assignment/wording.ts';
import { Badge } from '../forms/Badge.tsx';

export function shownTitle({ title }: Assignment): string {
  return title.trim() || 'Untitled';
}

export function sentText({ sentAt, assignment: { editedAt } }: Edition): string {
  return sentAt === null ? `Last edited ${timeText(editedAt)}` : `Sent ${timeText(sentAt)}`;
}

export function StateBadges({
  built: { editions, draft },
}: {
  readonly built: Built;
}): JSX.Element {
  if (editions.length === 0) return <Badge>Not sent</Badge>;
  return (
    <>
      <Badge mood="right">
        {editions.length === 1 ? 'Sent' : `Edition ${String(editions.length)} sent`}
      </Badge>
      {draft && <Badge mood="waiting">Edition {editions.length + 1} not sent</Badge>}
    </>
  );
}
