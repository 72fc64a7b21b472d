// Shows the card of the patient that is in the figure, and marks the reader's diagnosis.
import { find, findAll, openStepAround, setText, type FigureStore } from '#kit/page';
import { whereToLook, type Stage } from './clinic/stages.ts';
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
  const { patient = '', clue = '' } = card.dataset;
  const { stage: faulty, alsoStage } = patientById(patient);
  const praise = alsoStage
    ? 'Right. One matrix does two stages here, so either will do.'
    : 'Right.';
  const buttons = findAll(card, '[data-stage]');
  for (const button of buttons) {
    button.addEventListener('click', () => {
      const blamed = button.dataset.stage as Stage;
      const isRight = blamed === faulty || blamed === alsoStage;
      for (const other of buttons) other.ariaPressed = String(other === button);
      button.classList.toggle('is-answer', isRight);
      setText(find(card, '.verdict'), isRight ? praise : `${whereToLook(blamed, faulty)} ${clue}`);
      if (isRight) find(card, '.explanation').hidden = false;
      openStepAround(card, store);
    });
  }
}
