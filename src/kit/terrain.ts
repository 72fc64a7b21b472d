// What a figure with terrain needs besides.
export { Landscape } from '../figure/terrain/Landscape.ts';
export { facetedModel, facetedScene, island, OVER_THE_ISLAND } from '../figure/terrain/scenes.ts';
export {
  BRUSH,
  brushHandle,
  brushRim,
  chosenEntry,
  greyDiagram,
  hitFace,
  sculpt,
  type Brush,
} from '../figure/terrain/shapes.ts';
export { paintedImage, Texels } from '../figure/terrain/Texels.ts';
export { gridWire } from '../figure/terrain/wire.ts';
export {
  faceTriangle,
  faceVertices,
  firstFaceOf,
  gridSize,
  textureUv,
} from '../terrain/gridMesh.ts';
export { heightAt } from '../terrain/heightAt.ts';
export { intersectEveryTriangle } from '../terrain/intersectFaces.ts';
export { diffuseShade, vertexNormal } from '../terrain/light.ts';
export {
  cellUnder,
  clamp,
  indexOf,
  sampleAt,
  vertexAt,
  type Grid,
  type Place,
  type Terrain,
} from '../terrain/terrain.ts';
export { cellsAlong, crossingsOf, intersectByWalk } from '../terrain/walkGrid.ts';
export { intersectByLevels } from '../terrain/walkLevels.ts';
