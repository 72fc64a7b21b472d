import type { JSX } from 'preact';
import { titleOfItem } from '../../course/assignment/assignment.ts';
import type { Item } from '../../course/assignment/format.ts';
import { isOwn } from '../../course/assignment/ownQuestions.ts';
import type { Catalogue } from '../../exercise/catalogue.ts';
import { WithFormulas } from '../forms/WithFormulas.tsx';

export function ItemTitle({
  item,
  catalogue,
}: {
  readonly item: Item;
  readonly catalogue: Catalogue;
}): JSX.Element {
  return isOwn(item) ? <WithFormulas text={item.prompt} /> : <>{titleOfItem(item, catalogue)}</>;
}
