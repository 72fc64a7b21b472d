import * as kit from '#kit/figure';
import { vec3, type Box, type TreeNode, type Vec3 } from '#picker';
import { CRYSTAL_TREE } from '../crystals.ts';
import { VIEW, type Frame, type State } from '../state.ts';
import { styleOf } from '../treeDiagram.ts';
import { walkOf, wire } from '../walk.ts';

const topOf = ({ min, max }: Box): Vec3 => vec3((min.x + max.x) / 2, max.y, (min.z + max.z) / 2);

const entryOf = (frame: Frame, half: TreeNode): number | null =>
  walkOf(frame).find(({ node }) => node === half)?.entry ?? null;

/** The triangle tests that are left when each half has a box. */
export function halfTests(frame: Frame): number {
  return 32 * CRYSTAL_TREE.children.filter((half) => entryOf(frame, half) !== null).length;
}

export const TWO_BOXES: kit.Step<State> = {
  set: { pixel: kit.pixelOn(VIEW, vec3(0.47, 0.5, 2.3)) },
  readout: (frame) => ({
    'Triangle tests': String(halfTests(frame)),
    Spared: String(64 - halfTests(frame)),
  }),
  draw(frame) {
    const halves = CRYSTAL_TREE.children.map((half) => {
      const entry = entryOf(frame, half);
      const style = styleOf({ node: half, entry, isOpened: entry !== null, best: null });
      const text = entry === null ? 'missed: skip 32' : 'entered: test 32';
      return {
        edges: wire(half.box, style),
        name: kit.label(topOf(half.box), text, { ...style, side: 'n' }),
      };
    });
    return kit.wholePick(frame, {
      focus: frame.scene.extent,
      hidesCamera: true,
      camera: kit.onScreen(
        frame,
        halves.map(({ edges }) => edges),
      ),
      observer: halves.map(({ edges, name }) => [edges, name]),
    });
  },
};
