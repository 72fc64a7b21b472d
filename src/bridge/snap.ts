// Finds the vertices and edges that are drawn near the pointer, whether or not the ray hits their faces.
import * as THREE from 'three';
import { IDENTITY, multiply, transformPoint, type Mat4 } from '../picker/matrix.ts';
import { frontNormal, type Span } from '../picker/mesh.ts';
import { Primitives } from '../picker/tuned/items.ts';
import { NearScan } from '../picker/tuned/NearScan.ts';
import { dot, length, normalize, subtract, vec3, type Vec3 } from '../picker/vector.ts';
import type { Thin } from './hits/measures.ts';
import type { Search } from './hits/Search.ts';
import { materialAt } from './hits/thinHits.ts';
import { instancesOf, isBatch, type Instanced } from './instances.ts';
import { readSpans } from './readMesh.ts';
import { cornerOf, shapeOf, type Shape } from './shapes.ts';
import { canBeRead } from './unreadable.ts';
import type { Drawn } from './vertices.ts';
import type { CameraView } from './view/CameraView.ts';
import { PixelGauge, type Sighting } from './view/PixelGauge.ts';

export interface Snap {
  readonly kind: 'vertex' | 'edge';
  /** In world space. */
  readonly point: THREE.Vector3;
  /** How far from the pointer it is drawn. */
  readonly pixels: number;
  readonly object: THREE.Object3D;
  /** In an instanced or a batched mesh. */
  readonly instanceId?: number;
}

/** Two faces within a quarter of a degree are one flat face, and the line between them is no edge. */
const FLAT = 1 - 1e-5;

/** Everything within the radius, hidden or not: vertices first, and each kind nearest to the pointer first. */
export function snapsNear(
  search: Search,
  view: CameraView,
  root: THREE.Object3D,
  radius: number,
): Snap[] {
  const gauge = new PixelGauge(view, search.worldRay, search.settings.viewport);
  const gathering = new Gathering(search, view, gauge, radius);
  const gather = (object: THREE.Object3D): void => {
    // A fat line is a mesh in name only.
    const isDrawn =
      ['isMesh', 'isLine', 'isPoints'].some((kind) => kind in object) &&
      !('isLineSegments2' in object);
    if (isDrawn && search.hasLayerOf(object) && canBeRead(object as Drawn, true))
      gathering.addObject(object as Drawn);
    object.children.filter((child) => view.shows(child)).forEach(gather);
  };
  if (search.isSound && view.showsBranch(root)) gather(root);
  return gathering.snaps;
}

class Gathering {
  private readonly search: Search;
  private readonly view: CameraView;
  private readonly gauge: PixelGauge;
  private readonly radius: number;
  /** By their places, since neighbouring triangles share them. */
  private readonly vertices = new Map<string, Snap>();
  private readonly edges = new Map<string, { snap: Snap; normals: Vec3[] }>();

  constructor(search: Search, view: CameraView, gauge: PixelGauge, radius: number) {
    this.search = search;
    this.view = view;
    this.gauge = gauge;
    this.radius = radius;
  }

  get snaps(): Snap[] {
    const isFlat = ([first, ...others]: Vec3[]): boolean =>
      first !== undefined && others.length > 0 && others.every((other) => dot(first, other) > FLAT);
    const edges = [...this.edges.values()].flatMap(({ snap, normals }) =>
      isFlat(normals) ? [] : snap,
    );
    // Of two that are drawn at one pixel, the nearer to the camera comes first.
    const { origin } = this.search.worldRay;
    const depthOf = ({ point }: Snap): number => length(subtract(point, origin));
    return [[...this.vertices.values()], edges].flatMap((snaps) =>
      snaps.sort(
        (first, second) => first.pixels - second.pixels || depthOf(first) - depthOf(second),
      ),
    );
  }

  addObject(object: Drawn): void {
    const whole = shapeOf(object);
    const spans = object instanceof THREE.Mesh ? readSpans(object, whole.end) : null;
    if (!('isInstancedMesh' in object || 'isBatchedMesh' in object)) {
      this.addShape(whole, IDENTITY, spans, { object });
      return;
    }
    const mesh = object as Instanced;
    const { shapes, matrices } = instancesOf(mesh);
    shapes.forEach((shape, instanceId) => {
      if (!shape || (isBatch(mesh) && !mesh.getVisibleAt(instanceId))) return;
      const objectFromInstance = Array.from(
        { length: 16 },
        (_, i) => matrices[16 * instanceId + i] ?? NaN,
      );
      this.addShape(shape, objectFromInstance, spans, { object, instanceId });
    });
  }

  /** Lines and points have no spans. */
  private addShape(
    shape: Shape,
    objectFromShape: Mat4,
    spans: Span[] | null,
    owner: Pick<Snap, 'instanceId'> & { object: Drawn },
  ): void {
    const { search, gauge, radius } = this;
    const { objectRay, primitiveWalk } = search.tools;
    const { object } = owner;
    const worldFromShape = multiply(object.matrixWorld.elements, objectFromShape);
    if (!objectRay.moveFrom(search.ray, worldFromShape, 0)) return;
    const { drawRange } = object.geometry;
    const [start, end] = [drawRange.start, Math.min(shape.end, drawRange.start + drawRange.count)];

    const add = (corners: number[]): void => {
      const [first = 0] = corners;
      const points = corners.map((corner) =>
        transformPoint(worldFromShape, cornerOf(shape, corner)),
      );
      const span = spans?.find((each) => first >= each.start && first + 3 <= each.end);
      if (corners.some((corner) => corner < start || corner >= end) || (spans && !span)) return;
      const normal = span ? this.normalIfDrawn(points, span, object) : undefined;
      if (normal !== null)
        this.addPrimitive(
          points,
          normal,
          span?.materialIndex ?? materialAt(object as Thin, first),
          owner,
        );
    };
    const sink = {
      near: search.near,
      far: search.far,
      found: (first: number): void => {
        add([first, first + 1, first + 2].slice(0, shape.joining.size));
      },
    };
    const primitives = new Primitives(shape, shape.joining, shape.start, shape.end);
    const margin = gauge.objectMargin(shape.objectBounds, worldFromShape, () => radius);
    new NearScan(primitives, objectRay, margin, sink).run(
      shape.objectBounds,
      shape.bvh,
      primitiveWalk,
    );
    if (object instanceof THREE.LineLoop) add([end - 1, start]);
  }

  /** Null if the renderer culls the side that faces the camera. */
  private normalIfDrawn([a, b, c]: Vec3[], { side }: Span, object: Drawn): Vec3 | null {
    if (!a || !b || !c) return null;
    const normal = normalize(frontNormal([a, b, c]));
    const handedness = object.matrixWorld.determinant() * (this.view.isMirrored ? -1 : 1);
    const facing = -dot(normal, this.view.rayTowards(a).direction) * handedness;
    return (side === 'both' ? !Number.isNaN(facing) : side === 'front' ? facing > 0 : facing < 0)
      ? normal
      : null;
  }

  private addPrimitive(
    points: Vec3[],
    normal: Vec3 | undefined,
    materialIndex: number,
    owner: Pick<Snap, 'object' | 'instanceId'>,
  ): void {
    const keyOf = ({ x, y, z }: Vec3): string =>
      [x, y, z].map((value) => value.toPrecision(10)).join();
    const snapOf = (kind: Snap['kind'], seen: Sighting | null): Snap | null => {
      const pixels = length(seen?.pixelOffset ?? vec3(NaN, 0, 0));
      if (
        !seen ||
        !(pixels <= this.radius + 1e-9) ||
        !this.view.draws(seen.worldPoint, owner.object, materialIndex)
      )
        return null;
      return { kind, point: new THREE.Vector3().copy(seen.worldPoint), pixels, ...owner };
    };
    points.forEach((point, i) => {
      const vertex = snapOf('vertex', this.gauge.sightPoint(point));
      if (vertex) this.vertices.set(keyOf(point), vertex);

      const next = points[i + 1] ?? (normal && points[0]);
      const snap = next && snapOf('edge', this.gauge.sightSegment(point, next));
      if (!next || !snap) return;
      // A line that is drawn over a flat face is still an edge.
      const key = `${[keyOf(point), keyOf(next)].sort().join()} ${String(Boolean(normal))}`;
      const normals = [...(this.edges.get(key)?.normals ?? []), ...(normal ? [normal] : [])];
      this.edges.set(key, { snap, normals });
    });
  }
}
