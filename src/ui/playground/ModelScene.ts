import * as THREE from 'three';
import { askRaycaster } from '../../bridge/compare.ts';
import { Picker } from '../../bridge/Picker.ts';
import { prepareInSteps } from '../../bridge/preparing/prepare.ts';
import * as kit from '#kit/figure';
import { cloudsOf } from '../../files/models/model.ts';
import { asHit } from '../../figure/library.ts';
import { vec3 } from '../../picker/vector.ts';

/** The room on the table. */
const ROOM = new THREE.Vector3(3.8, 2.1, 2.9);

/** How near a ray must pass to a point: about the gap between neighbours in a scan that fills the room. */
const thresholdFor = (pointCount: number): number =>
  THREE.MathUtils.clamp(2.5 / Math.sqrt(pointCount), 0.008, 0.05);

/** A file's models on the table, scaled and moved to fit, whatever their units and position. */
export class ModelScene implements kit.Scene {
  readonly groundY = kit.STILL_LIFE.groundY;
  readonly extent = [...kit.STILL_LIFE.extent, vec3(0, ROOM.y, 0)];
  readonly worldFromFile = new THREE.Matrix4();
  readonly pointCount: number;
  private readonly parts: readonly {
    readonly model: kit.Model;
    readonly fileFromObject: THREE.Matrix4;
  }[];
  private readonly fileBounds = new THREE.Box3();
  private readonly models: kit.Model[];
  private readonly picker = Object.assign(new Picker(), { firstHitOnly: true });
  private isZUp: boolean | undefined;

  /** Each model's `matrix` must give its place in the file. */
  constructor(models: readonly kit.Model[]) {
    this.models = [...models, kit.table()];
    this.parts = models.map((model) => ({ model, fileFromObject: model.matrix.clone() }));
    for (const model of models) {
      model.castShadow = model.matrixWorldNeedsUpdate = true;
      model.userData.keepsLooks = true;
      this.fileBounds.expandByObject(model, true);
    }

    const clouds = cloudsOf(models);
    this.pointCount = clouds.reduce(
      (sum, { geometry }) => sum + geometry.getAttribute('position').count,
      0,
    );
    const threshold = (this.picker.params.Points.threshold = thresholdFor(this.pointCount));
    // three.js draws a point's size as if the camera were 90° wide. This makes it about as wide as the threshold.
    for (const { material } of clouds) material.size = 4 * threshold;
  }

  /** Builds the models' trees. A page can paint between the steps. */
  *prepare(): Generator<void> {
    for (const { model } of this.parts) yield* prepareInSteps(model);
  }

  readonly pickers: kit.Pickers = {
    ours: (worldRay) => {
      this.picker.set(worldRay.origin, worldRay.direction);
      return asHit(this.picker.intersectObjects(this.models)[0], worldRay, this.models);
    },
    theirs: (...args) => askRaycaster(...args, { params: this.picker.params }),
  };

  build(): kit.Model[] {
    return this.models;
  }

  /** Files from CAD programs and scanners mostly have z up. */
  standUp(isZUp: boolean): void {
    if (isZUp === this.isZUp) return;
    this.isZUp = isZUp;
    const turn = new THREE.Matrix4().makeRotationX(isZUp ? -Math.PI / 2 : 0);
    const bounds = this.fileBounds.clone().applyMatrix4(turn);
    const shares = bounds.getSize(new THREE.Vector3()).divide(ROOM);
    const scale = 1 / (Math.max(...shares) || 1);
    const foot = bounds.getCenter(new THREE.Vector3()).setY(bounds.min.y).multiplyScalar(-scale);
    // A hair above the table, so that a flat underside does not flicker.
    this.worldFromFile
      .makeScale(scale, scale, scale)
      .setPosition(foot.x, foot.y + 0.005, foot.z)
      .multiply(turn);

    for (const { model, fileFromObject } of this.parts) {
      model.matrix.multiplyMatrices(this.worldFromFile, fileFromObject);
      model.matrixWorldNeedsUpdate = true;
    }
  }

  dispose(): void {
    for (const { geometry, material } of cloudsOf(this.models)) {
      geometry.dispose();
      material.dispose();
    }
    for (const { model } of this.parts) {
      model.geometry.dispose();
      model.material.dispose();
      for (const value of Object.values(model.material))
        if (value instanceof THREE.Texture) value.dispose();
    }
  }
}
