import { AT_WINDOW_CORNER, clientOf, rectOf } from '../../clinic/inputs.ts';
import { definePatient, RETURNS_NDC } from '../../clinic/patient.ts';
import { AT_THE_SHELVES } from '../../scenes/shelves.ts';
import { pointerNdc } from './starter.ts';

export default definePatient({
  id: 'repair-after-scrolling',
  name: 'After scrolling',
  ...RETURNS_NDC,
  situation: { ...AT_THE_SHELVES, pixel: { x: 595, y: 262 } },
  starter: pointerNdc,
  given: { ...AT_WINDOW_CORNER, savedScroll: { x: 0, y: 60 }, scroll: { x: 0, y: 170 } },
  argumentsFor(situation, { savedScroll, scroll, ...corner }) {
    const savedCorner = {
      left: corner.left + scroll.x - savedScroll.x,
      top: corner.top + scroll.y - savedScroll.y,
    };
    return [
      clientOf(situation, corner),
      { rect: rectOf(situation, savedCorner), scroll: savedScroll },
      scroll,
    ];
  },
});
