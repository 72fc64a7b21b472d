// The rectangle method on the figure's scene.
import * as kit from '#kit/figure';
import { multiply, projectTriangles, type ProjectedTriangle } from '#picker';

export interface Candidate extends ProjectedTriangle {
  readonly meshIndex: number;
  readonly faceIndex: number;
}

export function allButThePointer({ camera, state, models }: kit.Frame): unknown {
  return [
    camera,
    state.size,
    models.map(({ geometry, matrixWorld }) => [geometry.id, matrixWorld.elements]),
  ];
}

export const candidatesOf = kit.untilChanged(
  allButThePointer,
  ({ camera, state, meshes, models }): Candidate[] =>
    meshes.flatMap((mesh, meshIndex) => {
      if (models[meshIndex]?.userData.isBackdrop) return [];
      const triangles = projectTriangles(
        mesh,
        multiply(camera.projection, camera.viewFromWorld),
        state.size,
      );
      return triangles.map((triangle, faceIndex) => ({ ...triangle, meshIndex, faceIndex }));
    }),
);
