// A handout is the lesson as it was built, with none of the reader's work, and a picture of each step.
import { find, findAll, setText } from '../../figure/live/dom.ts';
import { showValues } from '../figure/page/text.ts';
import { element } from '../forms/elements.ts';
import { siteLink } from '../shell/links.ts';
import { placePicture } from './placePicture.ts';
import type { PoseStep } from './pose.ts';

/** Paper has no use for these, and solutions must not be on it. */
const LEFT_OUT = `script, .figure, .lesson-tools, .control, details:not(.derivation), nav, .meaning, .feedback, .storage-warning,
  .practice > :not(.eyebrow, h2, p), .code-box > :not(.editor)`;

/** The address names a lesson or a chapter: `#lesson=pipeline`, or `#chapter=pointer-to-ray`. */
export async function makeHandout(page: HTMLElement): Promise<void> {
  const choice = findAll<HTMLAnchorElement>(page, '[data-slugs]').find(
    ({ hash }) => hash === location.hash,
  );
  const status = find(page, '[role="status"]');
  find(page, '[data-choices]').hidden = Boolean(choice);
  if (!choice) {
    setText(status, location.hash ? 'There is no such lesson or chapter. Choose one below.' : '');
    return;
  }
  document.documentElement.dataset.themeChoice = 'light';
  document.title = `${choice.dataset.title ?? ''} | Picklab`;
  setText(find(page, 'h1'), `Handout: ${choice.dataset.title ?? ''}`);

  let missing = 0;
  try {
    for (const slug of choice.dataset.slugs?.split(' ') ?? []) {
      const lesson = find(page, '[data-sheets]').appendChild(await fetchLesson(slug));
      missing += await addPictures(lesson, slug, find(page, '[data-studio]'), status);
    }
  } catch {
    setText(status, 'A lesson did not load. Check your connection, and reload the page.');
    return;
  }
  setText(
    status,
    missing > 0 ? `This browser could not draw ${String(missing)} of the pictures.` : '',
  );
  const printButton = find(page, '[data-print]');
  printButton.addEventListener('click', print.bind(window));
  printButton.hidden = false;
  offerAnswers(page);
}

/** Some rules are explained only in the answer to a prediction, which a reader on paper cannot open. */
function offerAnswers(page: HTMLElement): void {
  const offer = find(page, '[data-with-answers]');
  const tick = find<HTMLInputElement>(offer, 'input');
  const showAnswers = (): void => {
    for (const answer of findAll(page, '.printed-answer')) answer.hidden = !tick.checked;
  };
  tick.addEventListener('change', showAnswers);
  // A browser may have kept the tick through a reload.
  showAnswers();
  offer.hidden = false;
}

async function fetchLesson(slug: string): Promise<HTMLElement> {
  const address = new URL(siteLink(`lessons/${slug}/`), location.href);
  const html = await (await fetch(address)).text();
  const built = new DOMParser().parseFromString(html, 'text/html');
  for (const link of findAll<HTMLAnchorElement>(built, '[href]'))
    link.href = new URL(link.getAttribute('href') ?? '', address).href;
  const lesson = find(built, '.lesson');
  // A lesson's own components bring styles of their own. Those come first, so that ours have the last word.
  const ours = new Set(findAll<HTMLLinkElement>(document, 'link').map(({ href }) => href));
  const styles = findAll<HTMLLinkElement>(built, 'style, link[rel="stylesheet"]');
  document.head.prepend(...styles.filter(({ href }) => !ours.has(href)));
  for (const part of findAll(lesson, LEFT_OUT)) part.remove();
  for (const prediction of findAll(lesson, '[data-predict]')) {
    const answer = find(prediction, '.explanation');
    answer.className = 'printed-answer';
    const right = find(prediction, '[data-is-right]').textContent;
    answer.prepend(element('p', '', element('b', '', `Answer: ${right}`)));
  }
  for (const folded of findAll<HTMLDetailsElement>(lesson, 'details')) folded.open = true;
  // Several lessons have steps of the same name.
  for (const part of findAll(lesson, '[id]')) part.removeAttribute('id');
  return lesson;
}

/** Returns how many steps got none. Browsers stop drawing a frame that is out of sight, so the studio is in view. */
async function addPictures(
  lesson: HTMLElement,
  slug: string,
  studio: HTMLElement,
  status: HTMLElement,
): Promise<number> {
  const frame = Object.assign(element('iframe', ''), {
    src: siteLink(`embed/${slug}/?pose`),
    title: 'The step that is being drawn',
    inert: true,
  });
  const poseStep = await new Promise<PoseStep>((resolve, reject) => {
    frame.addEventListener('picklab:can-pose', ({ detail }) => {
      resolve(detail);
    });
    setTimeout(reject, 60_000, new Error('The figure did not start.'));
    studio.replaceChildren(frame);
  });

  let missing = 0;
  const steps = findAll(lesson, '.step:not(.practice)');
  for (const [i, step] of steps.entries()) {
    const { step: stepId = '' } = step.dataset;
    const place = `${String(i + 1)} of ${String(steps.length)}`;
    setText(status, `Drawing picture ${place} for “${find(lesson, 'h1').textContent}”…`);
    const { png, values } = await poseStep(stepId).catch(() => ({ png: null, values: null }));
    if (values) showValues(step, stepId, values);
    // The frame's own object would go when the frame does.
    const src = png && URL.createObjectURL(new Blob([await png.arrayBuffer()], { type: png.type }));
    if (src) placePicture(step, Object.assign(new Image(), { src }));
    else missing++;
  }
  frame.remove();
  return missing;
}
