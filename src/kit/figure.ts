// What a lesson's figure is made from.
export { buildCamera, type CameraSetup } from '../bridge/buildCamera.ts';
export {
  askRaycaster,
  asReference,
  intersectWithThree,
  projectWithThree,
  raycasterFor,
  raycasterHits,
  type RaySettings,
} from '../bridge/compare.ts';
export { Caster } from '../bridge/Caster.ts';
export { Picker } from '../bridge/Picker.ts';
export { pointerToNdc } from '../bridge/pointerToNdc.ts';
export { readCamera } from '../bridge/readCamera.ts';
export { readMesh } from '../bridge/readMesh.ts';
export { asHit, pickerHits, pickWithLibrary } from '../figure/library.ts';
export { blend, blendMatrices } from '../figure/model/blend.ts';
export {
  CAMERA_HEIGHT,
  FIELD_OF_VIEW,
  ORTHOGRAPHIC,
  type Choice,
} from '../figure/model/controls.ts';
export { drawnAt } from '../figure/model/drawnAt.ts';
export {
  defineFigure,
  openingState,
  type Diagram,
  type Drawing,
  type Lead,
  type Step,
} from '../figure/model/figure.ts';
export {
  formatCount,
  formatDuration,
  formatNumber,
  formatPixel,
  formatVector,
  NO_VALUE,
} from '../figure/model/format.ts';
export {
  computeFrame,
  meshNamed,
  nameOfHit,
  perFrame,
  untilChanged,
} from '../figure/model/frame.ts';
export {
  area,
  arrow,
  dot,
  flatten,
  handle,
  image,
  label,
  line,
  outline,
  patches,
  picture,
  ring,
  segments,
  withoutLabels,
  type Compass,
  type LabelStyle,
  type Mark,
  type Marks,
  type Pixels,
  type Rgb,
  type Style,
} from '../figure/model/marks.ts';
export { RUNNING_PICK } from '../figure/model/runningExample.ts';
export type { Frame, Picked, Pickers, PickState, Scene, Staged } from '../figure/model/scene.ts';
export type { SecondTrace } from '../figure/model/secondTrace.ts';
export type { Tone } from '../figure/model/tones.ts';
export {
  countTests,
  TRIANGLE_TEST,
  TRIANGLE_TESTS,
  type TestName,
} from '../figure/model/triangleTests.ts';
export { compare } from '../figure/model/values.ts';
export { loneModelStep, practiceStep, type PracticeState } from '../figure/practice.ts';
export { model, slab, teapot } from '../figure/scenes/models.ts';
export { AT_THE_TABLE, STILL_LIFE, table } from '../figure/scenes/stillLife.ts';
export {
  AT_THE_TRIANGLE,
  cornerHandles,
  ONE_TRIANGLE,
  panes,
  placeCorners,
  type TriangleState,
} from '../figure/scenes/triangle.ts';
export { RUNNING_EXAMPLE, WALL } from '../figure/scenes/wall.ts';
export { axes, boundingBox, ORIGIN, topOf } from '../figure/shapes/axes.ts';
export {
  arc,
  evenTicks,
  grid,
  measure,
  rectangle,
  ruler,
  vec2,
  type Tick,
} from '../figure/shapes/flat.ts';
export {
  atDepth,
  closedFrustum,
  closeUp,
  cornersAtDepth,
  fromView,
  frustum,
  frustumEdges,
  NDC_CORNERS,
  nearPicture,
} from '../figure/shapes/frustum.ts';
export { eyeHandle, tableHandle, UP } from '../figure/shapes/handles.ts';
export { cellsWhere, pixelsOf, rayGrid } from '../figure/shapes/maps.ts';
export {
  hitCoordinates,
  hitPoint,
  hitTriangle,
  hitTriangleOnScreen,
  missLength,
  ndcLabel,
  onScreen,
  pixelLabel,
  pixelOf,
  pixelOn,
  pointerOnPicture,
  traceAt,
  wholePick,
  worldRay,
} from '../figure/shapes/pick.ts';
export {
  canvasInDiagram,
  drawnCursor,
  ndcAxes,
  pixelMeasures,
  TOP_LEFT,
} from '../figure/shapes/screen.ts';
export {
  landingOf,
  probeField,
  secondTrace,
  wrongPixel,
  wrongRay,
  type BothViews,
} from '../figure/shapes/secondTrace.ts';
export { CLAY, type Model } from '../files/models/model.ts';
export { boxCorners, boxEdges } from '../picker/box.ts';
