import type * as THREE from 'three';

export function materialOf(
  object: THREE.Object3D,
  materialIndex: number,
): THREE.Material | undefined {
  const { material } = object as Partial<THREE.Mesh>;
  return Array.isArray(material) ? material[materialIndex] : material;
}

function hasMaterial(object: THREE.Object3D, test: (material: THREE.Material) => boolean): boolean {
  const { material } = object as Partial<THREE.Mesh>;
  return Array.isArray(material) ? material.some(test) : material !== undefined && test(material);
}

/** Whether it may be painted over what is in front of it. */
export function ignoresDepth(object: THREE.Object3D): boolean {
  return hasMaterial(object, ({ depthTest }) => !depthTest);
}

/** Whether it may be seen although it is behind the nearest hit. */
export function mayComeForward(object: THREE.Object3D): boolean {
  return hasMaterial(object, ({ depthTest, polygonOffset }) => !depthTest || polygonOffset);
}

/** Whether it surely hides the ordinary things behind it, whenever they are drawn. */
export function hidesWhatIsBehind(object: THREE.Object3D): boolean {
  return !hasMaterial(
    object,
    ({ depthTest, depthWrite, polygonOffset }) => !depthTest || !depthWrite || polygonOffset,
  );
}
