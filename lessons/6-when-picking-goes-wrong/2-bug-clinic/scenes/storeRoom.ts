// Models of very different scales, one behind another, and a crate that shows its inside.
import * as THREE from 'three';
import { TeapotGeometry } from 'three/addons/geometries/TeapotGeometry.js';
import { CLAY, model, readMesh, slab, teapot, type Model, type Scene } from '#kit/figure';
import { placed, TIDY, type Situation } from '#kit/exercise';
import { boxCorners, vec3, type Mat4, type Mesh, type Vec3 } from '#picker';
import { placedBy } from './placing.ts';

const FLOOR = -2;

/** The matrix of a unit cube that is scaled to `side`, and turned about y. */
export function cubeAt(centre: Vec3, side: number, turn = 0): Mat4 {
  return placed(centre, vec3(0, turn, 0), vec3(side, side, side));
}

/** The two models that a case may place. The crate is just clear of the floor, or the two would tie. */
const PLACES = {
  parcel: cubeAt(vec3(-0.85, FLOOR + 0.95, 1.4), 1.9, 0.35),
  crate: cubeAt(vec3(-4.4, FLOOR + 1.42, -0.2), 2.8, 0.14),
} as const;

export type Movable = keyof typeof PLACES;

export function inStoreRoom(movable: Movable): Situation {
  const camera = { eye: vec3(0.6, 1, 11), target: vec3(-1.2, -0.15, 0), fov: 29 };
  return { ...TIDY, ...camera, worldFromObject: PLACES[movable] };
}

function cube(name: string, colour: string, worldFromObject: Mat4): Model {
  return placedBy(model(name, new THREE.BoxGeometry(), colour, vec3(0, 0, 0)), worldFromObject);
}

/** A cube without its +z face, drawn from both sides. */
function crate(): Model {
  const open = cube('crate', CLAY.sage, PLACES.crate);
  const corners = Array.from(open.geometry.index?.array ?? []);
  open.geometry.setIndex(corners.toSpliced(4 * 6, 6));
  open.material.side = THREE.DoubleSide;
  return open;
}

/** Dozens of probes are tested against it in every frame. */
function coarseTeapot(): Model {
  const pot = teapot(vec3(1.85, FLOOR, 1.3), 0.8);
  pot.geometry = new TeapotGeometry(1, 4).translate(0, 1, 0);
  return pot;
}

/** The model that cases place comes first. */
export function storeRoom(first: Movable): Scene {
  return {
    groundY: FLOOR - 0.25,
    extent: boxCorners(vec3(-5.5, FLOOR, -3), vec3(3, 2, 2.5)),
    build(): Model[] {
      const movable = [cube('parcel', CLAY.lilac, PLACES.parcel), crate()];
      return [
        ...(first === 'parcel' ? movable : movable.reverse()),
        cube('block', CLAY.sky, cubeAt(vec3(0, 0, -2), 4)),
        coarseTeapot(),
        model(
          'ball',
          new THREE.SphereGeometry(0.5, 20, 14),
          CLAY.peach,
          vec3(-4.2, FLOOR + 0.52, 0.5),
        ),
        slab('floor', vec3(16, 0.25, 10), vec3(-1, FLOOR - 0.125, 0), 1),
      ];
    },
  };
}

const builtMeshes = new Map<Movable, Mesh[]>();

/** The same room as the picker's data, for the grader, which has no figure. */
export function storeRoomMeshes(first: Movable, { worldFromObject }: Situation): Mesh[] {
  const meshes =
    builtMeshes.get(first) ??
    storeRoom(first)
      .build()
      .map((built) => {
        built.updateMatrixWorld();
        return readMesh(built);
      });
  builtMeshes.set(first, meshes);
  return meshes.map((mesh, i) => (i === 0 ? { ...mesh, worldFromObject } : mesh));
}
