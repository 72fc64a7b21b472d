import { add, transformPoint, vec3, type Mat4, type Vec3 } from '#picker';

/** Where the knight stands on the board. A case may move the board, and raise it. */
export const KNIGHT_ON_BOARD: Vec3 = vec3(-1.25, 0, 1);

/** From the knight's position to the point that is grabbed: here, its helmet. */
export const USUAL_REACH: Vec3 = vec3(0.1, 0.75, 0.05);

export const DRAG_VIEW = { eye: vec3(0.5, 2.5, 5), target: vec3(0, 0.25, 0.5), fov: 30 };

/** The press, in world space. */
export function pressOf(worldFromBoard: Mat4, reach: Vec3): { position: Vec3; grabbed: Vec3 } {
  const position = transformPoint(worldFromBoard, KNIGHT_ON_BOARD);
  return { position, grabbed: add(position, reach) };
}
