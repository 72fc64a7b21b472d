// The 12-triangle frustum, for the figure and for the exercises.
import { BoxGeometry, Matrix4, Mesh, type BufferGeometry } from 'three';
import { readMesh } from '#kit/figure';
import { projectTriangles, type Mat4, type ScreenTriangle, type Size } from '#picker';

/** A box whose top is half as wide as its base. It stands on its origin. */
export function blockGeometry(): BufferGeometry {
  const geometry = new BoxGeometry(1.25, 1.25, 1.25).translate(0, 0.625, 0);
  const position = geometry.getAttribute('position');
  for (let vertex = 0; vertex < position.count; vertex++) {
    const narrowing = position.getY(vertex) > 0 ? 0.5 : 1;
    position.setX(vertex, narrowing * position.getX(vertex));
    position.setZ(vertex, narrowing * position.getZ(vertex));
  }
  geometry.computeVertexNormals();
  return geometry;
}

export const TURNED: Mat4 = new Matrix4().makeRotationY(0.45).elements;

const BLOCK = readMesh(new Mesh(blockGeometry()));

/** Its triangles, with their corners at whole pixels so that they are easy to read. */
export function blockOnScreen(
  worldFromObject: Mat4,
  clipFromWorld: Mat4,
  size: Size,
): ScreenTriangle[] {
  return projectTriangles({ ...BLOCK, worldFromObject }, clipFromWorld, size).map((triangle) => {
    const whole = (name: 'a' | 'b' | 'c'): ScreenTriangle['a'] => ({
      x: Math.round(triangle[name].x),
      y: Math.round(triangle[name].y),
    });
    return { a: whole('a'), b: whole('b'), c: whole('c') };
  });
}
