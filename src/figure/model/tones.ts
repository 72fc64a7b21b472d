/** Each space has one colour, `--tone-<name>` in the style sheet. */
export const SPACES = ['screen', 'ndc', 'clip', 'view', 'world', 'object'] as const;
/** For things that need only be told apart, such as two edges. A space's colour would mislead. */
const PARTS = ['first', 'second', 'third'] as const;
export const TONES = [...SPACES, ...PARTS, 'ink', 'muted', 'wrong', 'yours'] as const;

export type Space = (typeof SPACES)[number];
export type Tone = (typeof TONES)[number];
