import * as THREE from 'three';
import { boxCorners } from '../../picker/box.ts';
import { transformPoint } from '../../picker/matrix.ts';
import { pointAt, type Ray } from '../../picker/ray.ts';
import { vec3, type Vec3 } from '../../picker/vector.ts';
import { worldToObjectRay } from '../../picker/worldToObject.ts';
import { heightAt } from '../../terrain/heightAt.ts';
import type { Place, Terrain } from '../../terrain/terrain.ts';
import type { Model } from '../../files/models/model.ts';
import type { Pickers, Scene } from '../model/scene.ts';
import { model, slab } from '../scenes/models.ts';
import { Ground, type Samples } from './Ground.ts';
import { groundHit, pickersOf } from './landscapePickers.ts';
import type { Texels } from './Texels.ts';

/** The longer side of any map, in world units. */
const SIDE = 4.4;
/** The ground floats a hair over the table, so that the two do not flicker. */
const LIFT = 0.02;

export interface NamedSamples extends Samples {
  readonly name: string;
}

/**
 * A scene with a heightmap on a table. The reader may edit the map, or put another in its place.
 * It sends `edit` after an edit, and `change` after that or a new map or chosen entry.
 */
export class Landscape extends EventTarget implements Scene {
  readonly groundY = -0.125;
  readonly isOutdoors = true;
  readonly extent = [
    ...boxCorners(vec3(-2.3, -0.1, -2.3), vec3(2.3, 0, 2.3)),
    vec3(-0.7, 1.25, -0.8),
  ];
  readonly model: Model = model('ground', new THREE.BufferGeometry(), '#ffffff', vec3(0, 0, 0));
  /** From grid units, where a cell is 1 × 1 and a height is a sample. */
  readonly worldFromGrid = new THREE.Matrix4();
  readonly pickers: Pickers = pickersOf(this);
  /** The entry that the reader is looking at. */
  chosen: Place | null = null;
  /** The entry under the last dab, if the brush could not move it. */
  stuckAt: Place | null = null;
  /** The reader's own texture. */
  ownImage: Texels | null = null;
  private readonly source: () => NamedSamples;
  private readonly others: () => Model[];
  private current: { opened: NamedSamples; ground: Ground } | undefined;
  private stretch = 1;

  /** Nothing is built until it is needed. */
  constructor(source: () => NamedSamples, others: () => Model[] = () => []) {
    super();
    [this.source, this.others] = [source, others];
    this.model.material.setValues({
      roughness: 1,
      side: THREE.DoubleSide,
      shadowSide: THREE.BackSide,
      normalMapType: THREE.ObjectSpaceNormalMap,
    });
    this.model.userData.keepsLooks = true;
  }

  get ground(): Ground {
    return this.loaded().ground;
  }

  /** The map as it was before any edit. */
  get opened(): NamedSamples {
    return this.loaded().opened;
  }

  /** The map at the size at which it is shown. */
  get scaled(): Terrain {
    const { x: spacing, y: heightScale } = new THREE.Vector3().setFromMatrixScale(
      this.worldFromGrid,
    );
    return { ...this.ground.terrain, spacing, heightScale };
  }

  build(): Model[] {
    this.loaded();
    const side = SIDE + 0.3;
    return [
      this.model,
      slab('table', vec3(side, 0.125, side), vec3(0, -0.0625, 0), 10 * side),
      ...this.others(),
    ];
  }

  /** Ground for another map, inverted if this one is. It is yet to be built. */
  groundFor(opened: Samples, edited: Float32Array): Ground {
    return new Ground(opened, this.ground.isInverted, edited);
  }

  /** `ground` must be built. */
  show(opened: NamedSamples, ground: Ground): void {
    this.current?.ground.dispose();
    if (opened !== this.current?.opened) this.chosen = null;
    [this.current, this.stuckAt] = [{ opened, ground }, null];
    this.model.geometry = ground.mesh.geometry;
    this.model.material.setValues({
      map: ground.colours.texture,
      normalMap: ground.mesh.stride > 1 ? ground.normals.texture : null,
    });
    this.model.material.needsUpdate = true;
    this.setStretch(this.stretch);
    this.dispatchEvent(new Event('change'));
  }

  setInverted(isInverted: boolean): void {
    if (isInverted !== this.ground.isInverted) this.rebuild(isInverted);
  }

  choose(entry: Place | null): void {
    [this.chosen, this.stuckAt] = [entry, null];
    this.dispatchEvent(new Event('change'));
  }

  /** `direction` is 1 to raise the ground and −1 to dig. */
  dab(at: Place, direction: number): void {
    const centre = nearestEntry(at);
    const before = this.ground.entryAt(centre);
    this.ground.dab(at, direction);
    this.stuckAt = Object.is(this.ground.entryAt(centre), before) ? centre : null;
    this.afterEdit();
  }

  /** `height` is in the file's units, and must be one that it can hold. */
  setEntry(at: Place, height: number): void {
    const wasVoid = Number.isNaN(this.ground.entryAt(at));
    this.ground.setEntry(at, height);
    // The mesh has no triangles at a void.
    if (wasVoid || !this.ground.isFitted) this.rebuild(this.ground.isInverted);
    this.stuckAt = null;
    this.afterEdit();
  }

  /** Centres the map on the table, this many times as high as usual. Only matrices change. */
  setStretch(stretch: number): void {
    this.stretch = stretch;
    const { terrain, range, bounds, meshHeightScale, usualRelief } = this.ground;
    const spacing = SIDE / (Math.max(terrain.columns, terrain.rows) - 1);
    const heightScale = (stretch * usualRelief * SIDE) / (range.high - range.low);
    const { position, scale } = this.model;
    position.set(
      (-spacing * (terrain.columns - 1)) / 2,
      // The table would hide a pit, so the deepest one rests on it.
      LIFT - Math.min(range.low, bounds.low) * heightScale,
      (-spacing * (terrain.rows - 1)) / 2,
    );
    scale.set(spacing, heightScale / meshHeightScale, spacing);
    this.worldFromGrid.makeScale(spacing, heightScale, spacing).setPosition(position);
  }

  toWorld(gridPoint: Vec3): Vec3 {
    return transformPoint(this.worldFromGrid.elements, gridPoint);
  }

  toGridRay(worldRay: Ray): Ray {
    return worldToObjectRay(worldRay, this.worldFromGrid.elements);
  }

  /** The world point on the ground at a row and column, which need not be whole. */
  surfaceAt({ row, column }: Place): Vec3 {
    const sample = heightAt(this.ground.terrain, column, row);
    return this.toWorld(vec3(column, Number.isNaN(sample) ? this.ground.range.low : sample, row));
  }

  /** Where a ray meets the ground, as a row and column that need not be whole. */
  placeHitBy(worldRay: Ray): Place | null {
    const hit = groundHit(this, worldRay);
    const point = hit && pointAt(hit.objectRay, hit.t);
    return point && { row: point.z, column: point.x };
  }

  /** The entry nearest to where a ray meets the ground. */
  entryHitBy(worldRay: Ray): Place | null {
    const place = this.placeHitBy(worldRay);
    return place && nearestEntry(place);
  }

  private rebuild(isInverted: boolean): void {
    const { samples } = this.ground.toSamples();
    this.show(this.opened, new Ground(this.opened, isInverted, samples).builtAtOnce());
  }

  private afterEdit(): void {
    this.setStretch(this.stretch);
    this.dispatchEvent(new Event('edit'));
    this.dispatchEvent(new Event('change'));
  }

  private loaded(): { opened: NamedSamples; ground: Ground } {
    if (this.current) return this.current;
    const opened = this.source();
    const ground = new Ground(opened).builtAtOnce();
    this.show(opened, ground);
    return { opened, ground };
  }
}

function nearestEntry({ row, column }: Place): Place {
  return { row: Math.round(row), column: Math.round(column) };
}
