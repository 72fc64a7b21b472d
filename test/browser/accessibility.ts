import { readFileSync } from 'node:fs';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/**
 * Runs in the page. Formulas are most of a lesson's nodes, and axe would visit each for nothing: screen readers get
 * the MathML, and theme.test.ts checks the colours. So each keeps only its size and its text for as long as axe looks.
 */
async function runAxe() {
  const drawn = [...document.querySelectorAll('.katex-html > *')];
  const sizes = drawn.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
  const restorers = [...drawn, ...document.querySelectorAll('math')].map((part, i) => {
    const [children, style] = [[...part.childNodes], part.style.cssText];
    part.replaceChildren(sizes[i] ? '' : part.textContent);
    if (sizes[i]) part.style.cssText += `width: ${sizes[i][0]}px; height: ${sizes[i][1]}px`;
    return () => {
      part.replaceChildren(...children);
      part.style.cssText = style;
    };
  });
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
