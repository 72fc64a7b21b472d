import { readFileSync } from 'node:fs';
import { Color } from 'three';
import { expect, test } from 'vitest';
import { TONES } from '../../src/figure/model/tones.ts';

const THEMES = readFileSync('src/styles/theme.css', 'utf8').split(":root[data-theme='light']");

function luminance(theme, name) {
  const { r, g, b } = new Color(new RegExp(`--${name}: (#\\w+)`).exec(theme)[1]);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

test.each(TONES)('%s can be read on every background, in both themes', (tone) => {
  expect(THEMES).toHaveLength(2);
  for (const theme of THEMES)
    for (const background of ['page', 'wash', 'figure-paper']) {
      const [dark, light] = [`tone-${tone}`, background]
        .map((name) => luminance(theme, name) + 0.05)
        .sort();
      expect(light / dark, background).toBeGreaterThanOrEqual(4.5);
    }
});
