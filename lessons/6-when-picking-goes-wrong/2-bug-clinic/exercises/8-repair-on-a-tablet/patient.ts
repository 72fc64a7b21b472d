import { AT_WINDOW_CORNER, clientOf, rectOf } from '../../clinic/inputs.ts';
import { definePatient, RETURNS_NDC } from '../../clinic/patient.ts';
import { AT_THE_SHELVES } from '../../scenes/shelves.ts';
import { releaseNdc } from './starter.ts';

export default definePatient({
  id: 'repair-on-a-tablet',
  name: 'On a tablet',
  ...RETURNS_NDC,
  situation: AT_THE_SHELVES,
  starter: releaseNdc,
  given: { ...AT_WINDOW_CORNER, isTap: true, hasRestingFinger: false },
  argumentsFor(situation, { isTap, hasRestingFinger, ...corner }) {
    const { x, y } = clientOf(situation, corner);
    const spot = { clientX: x, clientY: y };
    const touches = hasRestingFinger
      ? [{ clientX: corner.left + 30, clientY: corner.top + 250 }]
      : [];
    return [isTap ? { touches, changedTouches: [spot] } : spot, rectOf(situation, corner)];
  },
});
