// The from-scratch picker, for lessons. Figures call it, and never redo its maths.
export { intersectByAreas, piecesAddUp, signedAreas, unsignedArea } from '../picker/areaTest.ts';
export {
  boxAround,
  boxCorners,
  boxEdges,
  growBox,
  intersectBox,
  slabRange,
  type Box,
} from '../picker/box.ts';
export { dragTo, grabAt, type Grab } from '../picker/drag.ts';
export {
  bytesAt,
  bytesToId,
  idAt,
  idToBytes,
  narrowProjection,
  pixelCentre,
  toBufferPixel,
  type Bytes,
  type IdBuffer,
} from '../picker/idBuffer.ts';
export { placeInstance } from '../picker/instance.ts';
export { intersectMesh } from '../picker/intersectMesh.ts';
export { allHits, nearestHit, type Hit } from '../picker/intersectScene.ts';
export { invert } from '../picker/invert.ts';
export { isInMarquee, marqueeBetween } from '../picker/marquee.ts';
export {
  divideByW,
  entry,
  IDENTITY,
  matrixOf,
  multiply,
  transform,
  transformDirection,
  transformPoint,
  transpose,
  type Mat4,
} from '../picker/matrix.ts';
export {
  frontNormal,
  triangleCount,
  trianglePoints,
  trianglesOf,
  triangleVertices,
  type Mesh,
  type Triple,
} from '../picker/mesh.ts';
export {
  intersectMollerTrumbore,
  solveForWeights,
  type Solution,
} from '../picker/mollerTrumbore.ts';
export { ndcToViewDirection, ndcToViewRay } from '../picker/ndcToView.ts';
export { intersectPlane, type Plane } from '../picker/plane.ts';
export { clientToCanvas, moveCursor, type CanvasLayout } from '../picker/pointer.ts';
export { morphVertex, skinVertex } from '../picker/pose.ts';
export { followVertex, type Journey } from '../picker/project.ts';
export {
  isFiniteRay,
  normalizeRay,
  pointAt,
  transformRay,
  WHOLE_RAY,
  type Range,
  type Ray,
} from '../picker/ray.ts';
export { ndcToScreen, screenToNdc, type Size } from '../picker/screen.ts';
export {
  holds,
  pickByRectangles,
  projectTriangles,
  rectangleAround,
  type ProjectedTriangle,
  type Rectangle,
  type ScreenTriangle,
} from '../picker/screenRectangles.ts';
export {
  approachPoint,
  approachSegment,
  flattenAlong,
  stepsAlong,
  type Approach,
} from '../picker/segment.ts';
export { intersectSphere, sphereRoots, type Sphere } from '../picker/sphere.ts';
export { crossSprite } from '../picker/sprite.ts';
export { nearestToPointer, pixelGap, pixelSizeAt, type Aim } from '../picker/tolerance.ts';
export { tracePick } from '../picker/trace.ts';
export {
  asFaces,
  boxAroundFaces,
  buildTree,
  cutAt,
  leavesOf,
  sortedAlong,
  splitCheapest,
  splitInHalf,
  surfaceArea,
  type Face,
  type TreeNode,
} from '../picker/tree.ts';
export {
  blendCorners,
  type Triangle,
  type TriangleHit,
  type TriangleTest,
} from '../picker/triangle.ts';
export {
  add,
  AXES,
  cross,
  distance,
  dot,
  length,
  normalize,
  scale,
  subtract,
  vec3,
  type Axis,
  type Vec2,
  type Vec3,
  type Vec4,
} from '../picker/vector.ts';
export { viewToWorldRay } from '../picker/viewToWorld.ts';
export { visitsOf, workOf, type Visit } from '../picker/walkTree.ts';
export { intersectWatertight, signedArea, toRaySpace } from '../picker/watertight.ts';
export { normalToWorld, worldToObjectRay } from '../picker/worldToObject.ts';
