/** Each space has one colour, `--tone-<name>` in the style sheet. The rest have a meaning each. */
export const SPACES = ['screen', 'ndc', 'clip', 'view', 'world', 'object'] as const;
export const TONES = [...SPACES, 'ink', 'muted', 'wrong', 'yours'] as const;

export type Space = (typeof SPACES)[number];
export type Tone = (typeof TONES)[number];
