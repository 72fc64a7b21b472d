// Listens in on every ray that the program casts.
import * as THREE from 'three';
import { plainRay, plainVector } from '../../../bridge/compare.ts';
import type { Cast } from '../messages.ts';

const MOST_HITS = 8;

function nameOf({ object, instanceId }: THREE.Intersection): string {
  return (object.name || object.type) + (instanceId === undefined ? '' : ` ${String(instanceId)}`);
}

/** Calls `after` each time that this method has run, unless another watched method called it. */
let depth = 0;
function after<Owner extends object>(
  owner: Owner,
  name: string,
  tell: (self: Owner, result: unknown, first: unknown) => void,
): void {
  const original = Reflect.get(owner, name) as (...args: unknown[]) => unknown;
  Reflect.set(owner, name, function (this: Owner, ...args: unknown[]) {
    depth++;
    try {
      const result = original.apply(this, args);
      if (depth === 1) tell(this, result, args[0]);
      return result;
    } finally {
      depth--;
    }
  });
}

/** `casters` are the prototypes of Raycaster and its like. A cast is described only if asked, so as not to slow it. */
export function onEachCast(
  casters: readonly { ray: THREE.Ray }[],
  hear: (describe: () => Cast) => void,
): void {
  for (const caster of casters)
    for (const name of ['intersectObject', 'intersectObjects'])
      after(caster, name, ({ ray }, found) => {
        hear(() => ({
          worldRay: plainRay(ray),
          hits: (found as THREE.Intersection[]).slice(0, MOST_HITS).map((hit) => ({
            name: nameOf(hit),
            distance: hit.distance,
            worldPoint: plainVector(hit.point),
          })),
        }));
      });

  after(THREE.Ray.prototype, 'intersectPlane', (ray, point, plane) => {
    const hits =
      point instanceof THREE.Vector3
        ? [
            {
              name: 'plane',
              distance: point.distanceTo(ray.origin),
              worldPoint: plainVector(point),
            },
          ]
        : [];
    hear(() => ({
      worldRay: plainRay(ray),
      hits,
      planeNormal: plainVector((plane as THREE.Plane).normal),
    }));
  });
}
