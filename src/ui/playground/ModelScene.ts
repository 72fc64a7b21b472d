import * as THREE from 'three';
import { askRaycaster } from '../../bridge/compare.ts';
import { Picker } from '../../bridge/Picker.ts';
import { prepareInSteps } from '../../bridge/prepare.ts';
import * as kit from '../../figure/index.ts';
import { vec3 } from '../../picker/vector.ts';
import { worldToObjectRay } from '../../picker/worldToObject.ts';

/** The room on the table. */
const ROOM = new THREE.Vector3(3.8, 2.1, 2.9);

/** A file's models on the table, scaled and moved to fit, whatever their units and position. */
export class ModelScene implements kit.Scene {
  readonly groundY = kit.STILL_LIFE.groundY;
  readonly extent = [...kit.STILL_LIFE.extent, vec3(0, ROOM.y, 0)];
  readonly worldFromFile = new THREE.Matrix4();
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
  }

  /** Builds the models' trees. A page can paint between the steps. */
  *prepare(): Generator<void> {
    for (const { model } of this.parts) yield* prepareInSteps(model);
  }

  readonly pickers: kit.Pickers = {
    ours: (worldRay, meshes) => {
      this.picker.set(worldRay.origin, worldRay.direction);
      const [found] = this.picker.intersectObjects<kit.Model>(this.models, false);
      const meshIndex = found ? this.models.indexOf(found.object) : -1;
      const mesh = meshes[meshIndex];
      if (!found || !mesh) return null;

      // The readout wants the object ray, which a hit does not carry.
      const { distance: t, point, face, faceIndex, barycoord } = found;
      if (!face || !barycoord) return null;
      return {
        t,
        u: barycoord.y,
        v: barycoord.z,
        meshIndex,
        faceIndex: faceIndex ?? 0,
        materialIndex: face.materialIndex,
        vertices: [face.a, face.b, face.c],
        objectNormal: vec3(face.normal.x, face.normal.y, face.normal.z),
        objectRay: worldToObjectRay(worldRay, mesh.worldFromObject),
        worldPoint: vec3(point.x, point.y, point.z),
      };
    },
    theirs: askRaycaster,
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
    for (const { model } of this.parts) {
      model.geometry.dispose();
      model.material.dispose();
      for (const value of Object.values(model.material))
        if (value instanceof THREE.Texture) value.dispose();
    }
  }
}
