import type { Vec2 } from '../../../picker/vector.ts';
import { readControl, sliderText, type Motion } from '../../../figure/model/controls.ts';
import type { PickState } from '../../../figure/model/scene.ts';
import { find, findAll, setText } from '../../../figure/live/dom.ts';
import type { FigureStore } from '../../../figure/live/FigureStore.ts';
import { onArrowKeys, onDrag } from '../../../figure/live/gestures.ts';

/** Opens the step that holds this element, so that the figure shows what the element changes. */
export function openStepAround(element: Element, store: FigureStore): void {
  const stepId = element.closest<HTMLElement>('[data-step]')?.dataset.step;
  if (stepId !== undefined && stepId !== store.stepId) store.open(stepId);
}

export function bindControls(page: HTMLElement, store: FigureStore): void {
  for (const element of findAll(page, '[data-control]')) {
    const name = element.dataset.control ?? '';
    const control = store.figure.controls?.[name];
    if (!control) continue;
    if (control.kind === 'motion') {
      bindMotion(element, control, find(page, '[data-view="camera"] canvas'), store);
      continue;
    }
    element.addEventListener('input', ({ target }) => {
      const input = target as HTMLInputElement;
      const values = { slider: input.valueAsNumber, toggle: input.checked, choice: input.value };
      const value = values[control.kind];
      openStepAround(element, store);
      store.set(control.write?.(value, store.state) ?? { [name]: value });
    });
  }
}

/** Makes each control show the state that using it would change. */
export function showControls(page: HTMLElement, store: FigureStore): void {
  // A control may depend on the pixel, and must then agree with a figure that follows a hovering mouse.
  const current = { ...store.state, pixel: store.shownState().pixel };
  for (const element of findAll(page, '[data-control]')) {
    const name = element.dataset.control ?? '';
    const control = store.figure.controls?.[name];
    const stepId = element.closest<HTMLElement>('[data-step]')?.dataset.step ?? store.stepId;
    if (!control || control.kind === 'motion') continue;

    const state = stepId === store.stepId ? current : store.stateOnOpening(stepId);
    const value = readControl(name, control, state);
    for (const input of findAll<HTMLInputElement>(element, 'input')) {
      if (control.kind === 'slider') {
        input.valueAsNumber = Number(value);
        input.ariaValueText = sliderText(control, Number(value));
        setText(find(element, '.control-value'), input.ariaValueText);
      } else {
        input.checked = control.kind === 'toggle' ? value === true : input.value === value;
      }
    }
  }
}

function bindMotion(
  element: HTMLElement,
  control: Motion<PickState>,
  canvas: HTMLElement,
  store: FigureStore,
): void {
  const move = (movement: Vec2): void => {
    openStepAround(element, store);
    store.set(control.move(movement, store.state));
  };
  const pad = find(element, '[data-pad]');
  onArrowKeys(pad, move);
  onDrag(pad, {
    move: (_, movement) => {
      move({ x: 3 * movement.x, y: 3 * movement.y });
    },
  });

  const status = find(element, '[role="status"]');
  const refuse = (): void => {
    setText(status, 'This browser would not lock the pointer. Use the pad.');
  };
  let isOurLock = false;
  find(element, '[data-lock]').addEventListener('click', () => {
    openStepAround(element, store);
    isOurLock = true;
    // Phones have no such method, and older browsers return no promise.
    Promise.resolve()
      .then(() => canvas.requestPointerLock())
      .catch(refuse);
  });
  document.addEventListener('pointerlockerror', refuse);
  document.addEventListener('pointerlockchange', () => {
    isOurLock &&= document.pointerLockElement === canvas;
    setText(status, isOurLock ? 'Locked. Press Esc to get your pointer back.' : '');
  });
  canvas.addEventListener('mousemove', ({ movementX, movementY }) => {
    if (isOurLock && document.pointerLockElement) move({ x: movementX, y: movementY });
  });
}
