import { TONES, type Tone } from '../model/tones.ts';

/** The style sheet's colours for the current theme, for code that paints canvases. */
export type Palette = Readonly<Record<Tone | 'paper' | 'sky' | 'backdrop' | 'font', string>> & {
  readonly isDark: boolean;
};

export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const variable = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const tones = Object.fromEntries(TONES.map((tone) => [tone, variable(`tone-${tone}`)]));
  return {
    ...(tones as Record<Tone, string>),
    paper: variable('figure-paper'),
    sky: variable('figure-sky'),
    backdrop: variable('figure-backdrop'),
    font: variable('font-ui'),
    isDark: document.documentElement.dataset.theme === 'dark',
  };
}
