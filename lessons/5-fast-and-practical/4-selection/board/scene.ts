import * as THREE from 'three';
import * as kit from '#kit/figure';
import { vec3 } from '#picker';
import {
  BOARD,
  FOOT_UNITS,
  HOME_PLACES,
  isUnit,
  TOWER,
  TREES,
  UNIT_RADIUS,
  UNITS,
  type Places,
  type Unit,
} from './layout.ts';
import { joined, type Part } from './parts.ts';
import { BOARD_THICKNESS, boardParts, towerParts, treeParts } from './scenery.ts';
import { UNIT_PARTS } from './units.ts';

/** The board is the first model. */
function sceneWith(units: readonly Unit[]): kit.Scene {
  const { halfWidth, halfDepth } = BOARD;
  return {
    groundY: -BOARD_THICKNESS,
    extent: [
      ...kit.boxCorners(vec3(-halfWidth, 0, -halfDepth), vec3(halfWidth, 0, halfDepth)),
      { ...TOWER.place, y: 1.6 },
    ],
    build() {
      return [
        boardModel(),
        joined('tower', towerParts(TOWER.radius), TOWER.place),
        ...TREES.map(({ place, radius }) => joined('tree', treeParts(radius), place)),
        ...units.map((unit) => joined(unit, UNIT_PARTS[unit](), HOME_PLACES[unit])),
      ];
    },
    buildOthers: () => [
      groundRing('hover', '#7d8a00', UNIT_RADIUS + 0.14, 0.045),
      ...FOOT_UNITS.map((unit) => groundRing(unit, '#9560fa', UNIT_RADIUS + 0.025, 0.085)),
    ],
  };
}

export const FIELD: kit.Scene = sceneWith(FOOT_UNITS);
export const FIELD_WITH_BALLOON: kit.Scene = sceneWith(UNITS);

/** It is dimmed in the dark theme, so that pale marks show on it. */
export function boardModel(extraParts: Part[] = []): kit.Model {
  const model = joined('board', [...boardParts(), ...extraParts]);
  model.userData.colours = { light: '#ffffff', dark: '#8fa0ad' };
  return model;
}

/** A real mesh, unlike a mark, so that the unit stands in front of it. Picks pass through it. */
function groundRing(name: string, color: string, radius: number, width: number): THREE.Mesh {
  const geometry = new THREE.RingGeometry(radius, radius + width, 40)
    .rotateX(-Math.PI / 2)
    .translate(0, 0.008, 0);
  const ring = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ color }));
  return Object.assign(ring, { name, visible: false });
}

export function placeUnits(
  models: readonly kit.Model[],
  places: Places,
  fallen: readonly Unit[],
): void {
  for (const model of models) {
    if (!isUnit(model.name)) continue;
    const hasFallen = fallen.includes(model.name);
    model.position.copy(places[model.name]);
    // A fallen unit rests on the rim of its base, and on its head.
    model.position.y += hasFallen ? UNIT_RADIUS : 0;
    model.rotation.set(0, 0, hasFallen ? -1.68 : 0);
  }
}

export function placeRings(
  rings: readonly THREE.Object3D[],
  places: Places,
  selected: readonly Unit[],
  hovered: Unit | null,
): void {
  for (const ring of rings) {
    const unit = ring.name === 'hover' ? hovered : selected.find((name) => name === ring.name);
    ring.visible = Boolean(unit);
    if (unit) ring.position.copy(places[unit]);
    ring.updateMatrixWorld();
  }
}
