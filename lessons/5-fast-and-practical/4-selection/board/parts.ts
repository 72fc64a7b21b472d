// Each model is one mesh, joined from coloured parts. So a hit on any part names the whole model.
import * as THREE from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import * as kit from '#kit/figure';
import type { Vec3 } from '#picker';

export type Part = THREE.BufferGeometry;

export const WOOD = '#9a7350';

export function painted(geometry: THREE.BufferGeometry, colour: string): Part {
  const rgb = new THREE.Color(colour).toArray();
  const colours = Array.from({ length: geometry.getAttribute('position').count }, () => rgb);
  return geometry.setAttribute('color', new THREE.Float32BufferAttribute(colours.flat(), 3));
}

/** Upright, between two heights, with a radius at each. A radius of 0 makes a cone. */
export function column(
  colour: string,
  [bottom, top]: readonly [number, number],
  [bottomRadius, topRadius]: readonly [number, number],
  sides = 16,
): Part {
  const geometry = new THREE.CylinderGeometry(topRadius, bottomRadius, top - bottom, sides);
  return painted(geometry.translate(0, (bottom + top) / 2, 0), colour);
}

export function ball(colour: string, radius: number): Part {
  return painted(new THREE.SphereGeometry(radius, 14, 9), colour);
}

export function block(colour: string, width: number, height: number, depth: number): Part {
  return painted(new THREE.BoxGeometry(width, height, depth), colour);
}

export function joined(name: string, parts: Part[], place: Vec3 = kit.ORIGIN): kit.Model {
  const model = kit.model(name, mergeGeometries(parts), '#ffffff', place);
  model.material.setValues({ vertexColors: true, roughness: 0.75 });
  // The usual glow under the pointer would wash its colours out. A ring shows the hover instead.
  model.userData.keepsLooks = true;
  return model;
}
