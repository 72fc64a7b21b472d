import * as THREE from 'three';

/** Raycaster has changed in a few small ways, and Picker follows the one that is installed. */
export const REVISION = parseInt(THREE.REVISION);
