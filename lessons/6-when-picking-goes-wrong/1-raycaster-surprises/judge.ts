// Puts the same click to Raycaster and to our Picker, and works out what is really drawn there.
import * as THREE from 'three';
import * as kit from '#kit/figure';
import { screenToNdc, type Vec2 } from '#picker';
import type { Staged } from './state.ts';
import type { Caster, Click, Surprise, Verdict } from './surprise.ts';

/** In world units. Vertices are 32-bit, so two right answers differ by far less. */
const SAME_POINT = 1e-4;

type Hits = THREE.Intersection[];

const subjects = new WeakMap<Surprise, Map<boolean, THREE.Object3D>>();

function subjectOf(surprise: Surprise, isFixed: boolean): THREE.Object3D {
  const built = subjects.get(surprise) ?? new Map<boolean, THREE.Object3D>();
  const subject = built.get(isFixed) ?? surprise.build(isFixed);
  subjects.set(surprise, built.set(isFixed, subject));
  return subject;
}

/** The hits at each of these pixels. */
function ask(
  caster: Caster,
  surprise: Surprise,
  isFixed: boolean,
  staged: Staged,
  pixels: readonly Vec2[],
): Hits[] {
  const { state, models } = staged;
  const camera = staged.threeCamera as Click['camera'];
  const subject = subjectOf(surprise, isFixed);
  const objects = [...models, subject];
  const isPlain = caster instanceof kit.Caster && !surprise.foolsPicker;

  subject.updateMatrixWorld();
  surprise.prepare?.(subject, staged, isFixed);
  const hits = pixels.map((pixel) => {
    const ndc = new THREE.Vector2().copy(screenToNdc(pixel, state.size));
    caster.setFromCamera(ndc, camera);
    const click = { caster, pixel, ndc, camera, objects, state };
    const own = isPlain ? undefined : surprise[isFixed ? 'fixed' : 'broken']?.(click);
    return own ?? caster.intersectObjects(objects);
  });
  // Drawing comes after the pick, and brings a stale matrix up to date.
  subject.updateMatrixWorld();
  return hits;
}

function visiblePicker(): kit.Caster {
  return Object.assign(new kit.Caster(), { visibleOnly: true });
}

/** What the picture shows is our Picker's answer, with the fix if it needs one. */
function drawnAt(surprise: Surprise, staged: Staged, pixels: readonly Vec2[]): Hits[] {
  const isFixed = staged.state.isFixed || surprise.foolsPicker === true;
  return ask(visiblePicker(), surprise, isFixed, staged, pixels);
}

export function judge(surprise: Surprise, staged: Staged): Verdict {
  const { isFixed, pixel } = staged.state;
  const raycaster = kit.raycasterFor(staged.trace.ndc, staged.threeCamera);
  return {
    surprise,
    subject: subjectOf(surprise, isFixed),
    raycaster,
    drawn: drawnAt(surprise, staged, [pixel]).flat()[0],
    ours: ask(visiblePicker(), surprise, isFixed, staged, [pixel]).flat()[0],
    theirHits: ask(raycaster, surprise, isFixed, staged, [pixel]).flat(),
  };
}

export function isSameHit(first?: THREE.Intersection, second?: THREE.Intersection): boolean {
  return first && second ? first.point.distanceTo(second.point) < SAME_POINT : first === second;
}

/** For each pixel, whether Raycaster's first hit is not what is drawn there. */
export function wrongAt(surprise: Surprise, staged: Staged, pixels: readonly Vec2[]): boolean[] {
  const raycaster = kit.raycasterFor(staged.trace.ndc, staged.threeCamera);
  const drawn = drawnAt(surprise, staged, pixels);
  return ask(raycaster, surprise, staged.state.isFixed, staged, pixels).map(
    ([theirs], i) => !isSameHit(theirs, drawn[i]?.[0]),
  );
}

/** Stands the subject in the scene, and picks. */
export function showAndPick(surprise: Surprise, staged: Staged): kit.Picked {
  const { trace, threeCamera, objects, others } = staged;
  const { subject, raycaster, ours, theirHits } = judge(surprise, staged);
  for (const holder of others) holder.clear().add(subject).name = subject.name;
  return {
    hit: kit.asHit(ours, trace.worldRay, objects),
    reference: kit.asReference(raycaster.ray, theirHits, threeCamera, objects),
  };
}
