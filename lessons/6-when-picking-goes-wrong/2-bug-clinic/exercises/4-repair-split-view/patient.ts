import { AT_WINDOW_CORNER, clientOf, rectOf } from '../../clinic/inputs.ts';
import { definePatient, RETURNS_NDC } from '../../clinic/patient.ts';
import { AT_THE_SHELVES } from '../../scenes/shelves.ts';
import { pointerNdc } from './starter.ts';

export default definePatient({
  id: 'repair-split-view',
  name: 'Split view',
  ...RETURNS_NDC,
  situation: { ...AT_THE_SHELVES, pixel: { x: 560, y: 300 } },
  starter: pointerNdc,
  // The picture is the viewport. `canvas` is the canvas's corner, and `offset` leads on from there.
  given: { canvas: AT_WINDOW_CORNER, offset: { left: 120, top: 0 } },
  argumentsFor(situation, { canvas, offset }) {
    const { width, height } = situation.size;
    return [
      clientOf(situation, { left: canvas.left + offset.left, top: canvas.top + offset.top }),
      { ...canvas, width: offset.left + width, height: offset.top + height },
      rectOf(situation, offset),
    ];
  },
});
