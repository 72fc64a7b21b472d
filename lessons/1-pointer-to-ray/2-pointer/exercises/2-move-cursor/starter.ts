import type {
  Size,
  Vec2,
} from '../../../../../src/exercise/runtimes/plain/helpers.ts';

export function moveCursor(
  cursor: Vec2,
  movement: Vec2,
  size: Size,
): Vec2 {
  return cursor;
}
