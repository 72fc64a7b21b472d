// Shows the card of the patient that is in the figure, and marks the reader's diagnosis.
import { find, findAll, openStepAround, setText, type FigureStore } from '#kit/page';
import { admit, type ClinicState } from './examine.ts';
import { patientById } from './wards.ts';

export default function mountWards(page: HTMLElement, store: FigureStore): void {
  for (const card of findAll(page, '[data-patient]')) bindDiagnosis(card, store);

  let { stepId } = store;
  store.addEventListener('change', () => {
    const hasArrived = stepId !== store.stepId;
    stepId = store.stepId;
    const cards = findAll(page, `#${stepId} [data-patient]`);
    const { patient } = store.state as ClinicState;
    const onShow = cards.find(({ hidden }) => !hidden)?.dataset.patient ?? patient;

    // A reader who comes back from an exercise finds the patient that they left.
    if (hasArrived && onShow !== patient) store.set(admit(patientById(onShow)));
    else for (const card of cards) card.hidden = card.dataset.patient !== patient;
  });
}

function bindDiagnosis(card: HTMLElement, store: FigureStore): void {
  const buttons = findAll(card, '.options button');
  for (const button of buttons) {
    button.addEventListener('click', () => {
      const isRight = 'isRight' in button.dataset;
      for (const other of buttons) other.ariaPressed = String(other === button);
      button.classList.toggle('is-answer', isRight);
      setText(
        find(card, '.verdict'),
        isRight ? 'Right.' : `Not quite. ${button.dataset.why ?? ''}`,
      );
      if (isRight) find(card, '.explanation').hidden = false;
      openStepAround(card, store);
    });
  }
}
