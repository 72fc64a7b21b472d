import { find, setText } from '../../../figure/live/dom.ts';
import type { FigureStore } from '../../../figure/live/FigureStore.ts';
import type { Lead } from '../../../figure/model/figure.ts';
import { copyText } from '../../forms/copyText.ts';
import { button, element, statusElement } from '../../forms/elements.ts';
import { siteLink } from '../../shell/links.ts';
import { download } from '../../work/download.ts';
import { pictureOfFigure } from './picture.ts';
import { fragmentOf } from './stateLink.ts';

/** Offers the figure as it stands: as a link, as code for another page, and as a picture. */
export async function openShare(page: HTMLElement, store?: FigureStore): Promise<void> {
  const root = find(page, '.figure');
  const { slug } = page.dataset;
  const stepId = root.dataset.currentStep ?? '';
  const showsProgram = root.querySelector('.program-stage:not([hidden])') !== null;
  const figure = showsProgram ? undefined : store;
  const fragment = figure
    ? await fragmentOf(stepId, { state: figure.state, lead: root.dataset.lead as Lead })
    : `#${stepId}`;
  const href = location.origin + location.pathname + fragment;

  const status = statusElement('p', 'note');
  const copyRow = (label: string, action: string, value: string): HTMLElement => {
    const box = Object.assign(element('input', ''), { type: 'text', readOnly: true, value });
    const copy = button(action, () => {
      setText(status, copyText(box) ? 'Copied.' : 'It is selected. Copy it with Ctrl+C, or ⌘C.');
    });
    return element('div', 'copy-row', element('label', 'field', label, box), copy);
  };
  const savePicture = async (): Promise<void> => {
    const picture = figure
      ? pictureOfFigure(root, figure)
      : await (await import('../../program/pictureOfStage.ts')).pictureOfStage(root);
    picture.toBlob((png) => {
      if (png) download(`picklab-${slug ? `${slug}-` : ''}${stepId}.png`, png, png.type);
    });
  };

  const canEmbed = slug !== undefined && !stepId.startsWith('exercise-');
  const dialog = element(
    'dialog',
    'ask prose share-figure',
    Object.assign(element('h2', '', 'Share this figure'), { id: 'share-title' }),
    element('p', '', whatIsShared(page, showsProgram)),
    copyRow('Link', 'Copy link', href),
    canEmbed
      ? copyRow('For a page in your LMS', 'Copy embed code', embedCode(page, slug, fragment))
      : '',
    element(
      'div',
      'toolbar',
      button('Save as PNG', () => {
        savePicture().catch(() => {
          setText(status, 'There is no picture to save. Run the program, and try again.');
        });
      }),
      button('Close', () => {
        dialog.close();
      }),
    ),
    status,
  );
  dialog.setAttribute('aria-labelledby', 'share-title');
  dialog.addEventListener('close', dialog.remove.bind(dialog));
  document.body.appendChild(dialog).showModal();
}

function whatIsShared(page: HTMLElement, showsProgram: boolean): string {
  if (showsProgram)
    return 'The link opens this step’s program as the lesson gives it, without your edits.';
  const hasFiles = page.querySelector('[data-save-raw]') !== null;
  return `The link keeps the step, the camera, the pointer and the controls as they are now.${
    hasFiles ? ' Your own files, and what you have sculpted, stay in this browser.' : ''
  }`;
}

function embedCode(page: HTMLElement, slug: string, fragment: string): string {
  // A frame that is in no document loads nothing, and writes its own attributes safely.
  const frame = Object.assign(element('iframe', ''), {
    src: new URL(siteLink(`embed/${slug}/`) + fragment, location.href).href,
    title: `Picklab: ${find(page, 'h1').textContent}`,
    width: '100%',
    height: '520',
  });
  frame.style.border = '0';
  return frame.outerHTML;
}
