import { readFileSync } from 'node:fs';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Runs in the page. Most of a lesson's nodes tell axe nothing new, so they are set aside for as long as it looks. */
async function runAxe() {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const restorers = [];
  const keepOnly = (part, children, style = '') => {
    const before = [[...part.childNodes], part.style.cssText];
    part.replaceChildren(...children);
    part.style.cssText += style;
    restorers.push(() => {
      part.replaceChildren(...before[0]);
      part.style.cssText = before[1];
    });
  };

  // A formula keeps its size and its text. Screen readers get the MathML, and theme.test.ts checks the colours.
  const sizes = all('.katex-html > *').map((part) => [part, part.offsetWidth, part.offsetHeight]);
  for (const [part, width, height] of sizes)
    keepOnly(part, [], `width: ${width}px; height: ${height}px`);
  for (const math of all('math')) keepOnly(math, [math.textContent]);

  // A listing keeps each line that brings a colour which it has not shown yet.
  for (const listing of all('.expressive-code pre > code')) {
    const seen = new Set();
    const bringsColour = (line) => {
      const known = seen.size;
      for (const token of all('[style]', line))
        seen.add([line.className, token.style.cssText, /\w/.test(token.textContent)].join());
      return seen.size > known;
    };
    keepOnly(listing, [...listing.children].filter(bringsColour));
  }

  const { violations } = await window.axe.run({
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
    // Describing every node that passes takes most of its time, and a frame holds the reader's own program.
    resultTypes: ['violations'],
    iframes: false,
  });
  for (const restore of restorers) restore();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.any[0]?.message ?? ''}`),
  );
}

export async function axeViolations(page) {
  await page.evaluate(`${AXE}; undefined`);
  return page.evaluate(runAxe);
}
