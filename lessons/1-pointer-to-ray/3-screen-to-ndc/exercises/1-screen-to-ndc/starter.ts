import type {
  Size,
  Vec2,
} from '../../../../../src/exercise/runtimes/plain/helpers.ts';

export function screenToNdc(
  pixel: Vec2,
  size: Size,
): Vec2 {
  return { x: 0, y: 0 };
}
