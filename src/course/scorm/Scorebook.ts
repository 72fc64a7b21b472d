// The LMS keeps each item's best credit beside the score. So work in two browsers adds up, though each holds only its own code.
import { isFromCourse, keyOfItem, rounded, totalOf } from '../assignment/assignment.ts';
import type { Assignment, Item, Part } from '../assignment/format.ts';
import { shareOf } from '../grading/score.ts';
import { fingerprint } from '../grading/topics.ts';
import type { Connection } from './Connection.ts';

const CREDITS = 'cmi.suspend_data';
const SCORE = 'cmi.core.score.raw';
/** Credit is stored in thousandths. */
const FULL = 1000;

export interface Earned {
  readonly part: Part;
  readonly item: Item;
  /** From 0 to 1, which is right. */
  readonly credit: number;
}

/** Short, because the LMS takes 4,096 characters. A partner's code counts for group parts only, so those stand apart. */
const nameOf = ({ isGroup }: Part, item: Item): string =>
  fingerprint(`${String(isGroup)} ${keyOfItem(item)}`);

export class Scorebook {
  private readonly connection: Connection;
  private readonly parts: readonly Part[];

  constructor(connection: Connection, { parts }: Assignment) {
    this.connection = connection;
    this.parts = parts.map((part) => ({ ...part, items: part.items.filter(isFromCourse) }));
  }

  /** The points that the score is a percentage of. */
  get possible(): number {
    return totalOf(this.parts.flatMap(({ items }) => items));
  }

  get percent(): number {
    return Number(this.connection.get(SCORE)) || 0;
  }

  hasCounted(part: Part, item: Item): boolean {
    return this.credits().get(nameOf(part, item)) === FULL;
  }

  hasNews(earned: readonly Earned[]): boolean {
    return this.newsIn(earned, this.percent) !== null;
  }

  /**
   * Nothing here can lower a credit or the score. Returns false if the LMS did not take the news.
   * `storedPercent` is a score that another browser is known to have reported.
   */
  record(earned: readonly Earned[], storedPercent = 0): boolean {
    const news = this.newsIn(earned, Math.max(this.percent, storedPercent));
    return news === null || this.connection.send(news);
  }

  private newsIn(earned: readonly Earned[], percentToBeat: number): Record<string, string> | null {
    const credits = this.credits();
    let hasNews = false;
    for (const { part, item, credit } of earned) {
      // Rounding must not make unfinished code right.
      const thousandths = credit === 1 ? FULL : Math.min(FULL - 1, Math.round(FULL * credit));
      if (!isFromCourse(item) || thousandths <= (credits.get(nameOf(part, item)) ?? 0)) continue;
      credits.set(nameOf(part, item), thousandths);
      hasNews = true;
    }
    const percent = this.percentFor(credits);
    if (!hasNews && percent <= percentToBeat) return null;
    return {
      [CREDITS]: `1;${[...credits].map((pair) => pair.join(':')).join()}`,
      ...(percent > percentToBeat && {
        'cmi.core.score.min': '0',
        'cmi.core.score.max': '100',
        [SCORE]: String(percent),
      }),
      // An LMS records nothing more in a completed attempt, so that waits until there is nothing more to earn.
      ...(percent === 100 && { 'cmi.core.lesson_status': 'completed' }),
    };
  }

  private credits(): Map<string, number> {
    const pairs = this.connection.get(CREDITS).matchAll(/(\w+):(\d+)/g);
    return new Map(
      Array.from(pairs, ([, name = '', credit]) => [name, Math.min(FULL, Number(credit))]),
    );
  }

  private percentFor(credits: ReadonlyMap<string, number>): number {
    const points = this.parts.flatMap((part) => {
      const creditOf = (item: Item): number => (credits.get(nameOf(part, item)) ?? 0) / FULL;
      const isAllRight = part.items.every((item) => creditOf(item) === 1);
      return part.items.map((item) => {
        const credit = creditOf(item);
        const share = shareOf(part, { isRight: credit === 1, credit, isAllRight });
        return { points: rounded(share * item.points) };
      });
    });
    return this.possible > 0 ? rounded((100 * totalOf(points)) / this.possible) : 0;
  }
}
