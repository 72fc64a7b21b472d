import * as THREE from 'three';
import type { Model } from './model.ts';
import { checkGeometry, checkPrecision, cornerCount } from './checkGeometry.ts';
import { checkLimit, MAX_TRIANGLES } from './limits.ts';
import { stageMaterial } from './materials.ts';
import { asCloudModels } from './pointClouds.ts';
import { LINES_NOTE, noTriangles, Problem } from './problems.ts';
import { canDeform, restPose, shareGeometry } from './restPose.ts';
import type { Source } from './Source.ts';

interface Part {
  readonly name: string;
  readonly geometry: THREE.BufferGeometry;
  readonly material: THREE.Material;
}

interface Placing {
  readonly fileFromObject: THREE.Matrix4;
  readonly tint?: THREE.Color;
}

/** Turns a loader's tree into plain meshes, each with one material and its place in the file. */
export function flatten(root: THREE.Object3D, source: Source): Model[] {
  const { file, notes } = source;
  root.updateMatrixWorld(true);
  const meshes: THREE.Mesh[] = [];
  const thin: THREE.Object3D[] = [];
  root.traverse((object) => {
    if (object instanceof THREE.Mesh) meshes.push(object as THREE.Mesh);
    else if (object instanceof THREE.Points || object instanceof THREE.Line) thin.push(object);
  });
  const clouds = thin.filter((object): object is THREE.Points => object instanceof THREE.Points);
  if (meshes.length === 0 && clouds.length > 0) return asCloudModels(clouds, source);
  if (thin.length > 0) notes.add(LINES_NOTE);

  const checked = new Set<THREE.BufferGeometry>();
  const models = meshes.flatMap((mesh) => {
    if (cornerCount(mesh.geometry) === 0) return [];
    if (canDeform(mesh)) {
      mesh.geometry = restPose(mesh);
      notes.add('Skinned and morphing meshes are frozen in their rest pose.');
    }
    if (!checked.has(mesh.geometry)) checkGeometry(mesh.geometry, notes);
    checked.add(mesh.geometry);
    if (mesh instanceof THREE.InstancedMesh) notes.add('Each instance is a mesh of its own here.');

    // The glTF loader strips spaces from names, and keeps the original here.
    const { name } = mesh.userData;
    const parts = partsOf(mesh, (typeof name === 'string' && name) || mesh.name || file.name);
    return placingsOf(mesh).flatMap((placing) => parts.map((part) => toModel(part, placing)));
  });
  if (models.length === 0) throw noTriangles(notes.has(LINES_NOTE));

  // Draco data can hold more than its file declares.
  const corners = models.map(({ geometry }) =>
    Math.min(geometry.drawRange.count, cornerCount(geometry)),
  );
  checkLimit(corners.reduce((sum, count) => sum + count) / 3, MAX_TRIANGLES, 'triangles');
  checkPrecision(checked, notes);
  numberNamesakes(models);
  return models;
}

/** A draw range leaves the triangles where they are, so they keep their numbers. */
function partsOf({ geometry, material }: THREE.Mesh, name: string): Part[] {
  if (!Array.isArray(material)) return [{ name, geometry, material }];
  return geometry.groups.flatMap(({ start, count, materialIndex = 0 }) => {
    const own = material[materialIndex];
    if (!own || count === 0) return [];
    const range = shareGeometry(geometry);
    range.setDrawRange(start, count);
    return { name: own.name ? `${name} (${own.name})` : name, geometry: range, material: own };
  });
}

function placingsOf(mesh: THREE.Mesh): Placing[] {
  if (!(mesh instanceof THREE.InstancedMesh)) return [{ fileFromObject: mesh.matrixWorld }];
  const { count, instanceColor, instanceMatrix, matrixWorld } = mesh;
  return Array.from({ length: count }, (_, instance) => ({
    fileFromObject: new THREE.Matrix4()
      .fromArray(instanceMatrix.array, 16 * instance)
      .premultiply(matrixWorld),
    ...(instanceColor && { tint: new THREE.Color().fromBufferAttribute(instanceColor, instance) }),
  }));
}

function toModel({ name, geometry, material }: Part, { fileFromObject, tint }: Placing): Model {
  if (!fileFromObject.elements.every(Number.isFinite)) {
    throw new Problem('is damaged: the place of a mesh is infinite or not a number.');
  }
  const model = new THREE.Mesh(geometry, stageMaterial(material, geometry));
  if (tint) model.material.color.multiply(tint);
  model.name = name;
  // Nested scales can shear, which position, rotation and scale cannot express.
  model.matrixAutoUpdate = false;
  model.matrix.copy(fileFromObject);
  model.updateMatrixWorld(true);
  return model;
}

function numberNamesakes(models: readonly Model[]): void {
  const uses = new Map<string, number>();
  for (const model of models) {
    const use = (uses.get(model.name) ?? 0) + 1;
    uses.set(model.name, use);
    if (use > 1) model.name += ` #${String(use)}`;
  }
}
