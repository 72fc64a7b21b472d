import * as kit from '#kit/figure';
import * as land from '#kit/terrain';
import { invert } from '../../picker/invert.ts';
import { transformPoint } from '../../picker/matrix.ts';
import { ndcToScreen } from '../../picker/screen.ts';
import { vec3, type Vec2 } from '../../picker/vector.ts';
import { everyStage } from '../explorer/everyStage.ts';
import { viewKeyOf } from './rayGrid.ts';
import { Stage } from './Stage.ts';
import { pointText } from './wording.ts';

export const stage = new Stage();

const state = {
  ...land.OVER_THE_ISLAND,
  size: { width: 800, height: 500 },
  pixel: kit.vec2(370, 215),
  eye: vec3(0.9, 2.6, 4.8),
  target: vec3(0, 0.45, 0),
  fov: 42,
  tool: 'pick' as 'pick' | land.Brush,
  stretch: 1,
  isZUp: false,
};
type Frame = kit.Frame<typeof state>;

function shotMarks(frame: Frame): kit.Marks<Vec2> {
  if (stage.rayGrid?.viewKey !== viewKeyOf(frame)) return null;
  return stage.rayGrid.shots.map(({ ndc, outcome }) => {
    const pixel = ndcToScreen(ndc, frame.state.size);
    if (outcome === 'differs') return kit.ring(pixel, { tone: 'wrong', size: 6 });
    return kit.dot(
      pixel,
      outcome === 'miss' ? { tone: 'muted', size: 1.25 } : { tone: 'world', size: 2.25 },
    );
  });
}

function onGround(frame: Frame): kit.Marks<Vec2> {
  const { landscape } = stage;
  const place = frame.state.tool !== 'pick' && landscape.placeHitBy(frame.trace.worldRay);
  return kit.onScreen(frame, [
    land.hitFace(landscape, frame, { tone: 'object', shape: 'triangle' }),
    place && land.brushRim(landscape, place, { tone: 'screen' }),
    land.chosenEntry(landscape),
  ]);
}

export default kit.defineFigure({
  description:
    'A camera looks at your model or terrain on a table. A ray leaves it through the pointer, and stops at the first hit.',
  get scene() {
    return stage.scene;
  },
  state,
  usesPageSize: true,
  controls: {
    fov: kit.FIELD_OF_VIEW,
    height: kit.CAMERA_HEIGHT,
    orthographic: kit.ORTHOGRAPHIC,
    tool: {
      kind: 'choice',
      label: 'A click will',
      options: { pick: 'Pick', ...land.BRUSH.options },
    },
    stretch: { kind: 'slider', label: 'Stretch', min: 0.2, max: 1.6, step: 0.1, unit: '×' },
    isZUp: { kind: 'toggle', label: 'z is up in this file' },
  },

  arrange(_, { isZUp, stretch }) {
    if (stage.models) stage.models.standUp(isZUp);
    else stage.landscape.setStretch(stretch);
  },

  values({ trace: { hit }, models }) {
    const isInFile = hit && !models[hit.meshIndex]?.userData.isBackdrop;
    const point = isInFile ? transformPoint(invert(stage.worldFromFile), hit.worldPoint) : null;
    return {
      inFile: point && pointText(point),
      fileUnits: stage.models ? "In the file's units" : 'Column, height, row',
      took: {
        ours: kit.formatDuration(stage.milliseconds.ours),
        theirs: kit.formatDuration(stage.milliseconds.theirs),
      },
    };
  },

  steps: {
    explore: {
      act(worldRay, { tool }) {
        const { landscape, models } = stage;
        if (models) return undefined;
        if (tool === 'pick') landscape.choose(landscape.entryHitBy(worldRay));
        else {
          stage.rayGrid = null;
          land.sculpt(landscape, landscape.placeHitBy(worldRay), tool);
        }
        return undefined;
      },
      draw: (frame) =>
        everyStage(frame, [
          shotMarks(frame),
          stage.models ? kit.hitTriangleOnScreen(frame) : onGround(frame),
        ]),
    },
  },
});
