import * as THREE from 'three';
import { length, type Vec3 } from '../../picker/vector.ts';
import type { Drawing } from '../model/figure.ts';
import type { Frame, Scene } from '../model/scene.ts';
import { appearanceOf } from './appearance.ts';
import type { Palette } from './palette.ts';

/** The layer of what only the observer sees: the ground's grid and the camera's body. */
export const OBSERVER_LAYER = 1;

/** The strength of the sky, and of the sun. */
const LIGHTS = {
  indoors: { light: [1.75, 1.75], dark: [0.9, 1.6] },
  outdoors: { light: [1.1, 2.8], dark: [0.6, 1.9] },
} as const;
const USUAL_SUN: Vec3 = { x: -0.42, y: 0.82, z: 0.8 };
const OUTDOOR_SUN: Vec3 = { x: -0.85, y: 0.72, z: 0.45 };

/** Lights a figure's models, and stands them on a ground. */
export class Studio {
  readonly scene = new THREE.Scene();
  private readonly models = new THREE.Group();
  private readonly sky = new THREE.HemisphereLight('#ffffff', '#d6d0c8');
  private readonly sun = new THREE.DirectionalLight('#fff6ea');
  private readonly ground = fadingGrid();
  private readonly cameraBody = cameraBody();
  private shownScene: Scene | undefined;
  private shadowKey = '';

  constructor() {
    this.sun.castShadow = true;
    Object.assign(this.sun.shadow, { radius: 4, intensity: 0.8, autoUpdate: false });
    this.sun.shadow.mapSize.set(1024, 1024);
    this.scene.add(this.models, this.sky, this.sun, this.ground, this.cameraBody);
    // A camera is lit only by the lights on its layers.
    for (const light of [this.sky, this.sun]) light.layers.enableAll();
    for (const prop of [this.ground, this.cameraBody]) {
      prop.traverse((part) => {
        part.layers.set(OBSERVER_LAYER);
      });
    }
  }

  /** Dresses the scene for this frame. The result changes whenever the models look different. */
  update(frame: Frame, palette: Palette, { towardsSun, hidesCamera }: Drawing): string {
    if (frame.scene !== this.shownScene) this.show(frame);
    const { isOutdoors = false, extent } = frame.scene;
    const theme = palette.isDark ? 'dark' : 'light';
    [this.sky.intensity, this.sun.intensity] = LIGHTS[isOutdoors ? 'outdoors' : 'indoors'][theme];
    this.sun.position
      .copy(towardsSun ?? (isOutdoors ? OUTDOOR_SUN : USUAL_SUN))
      .setLength(2.44 * Math.max(...extent.map(length)));
    this.ground.material.color.set(palette.muted);
    this.cameraBody.matrix.fromArray(frame.camera.worldFromView);
    this.cameraBody.matrixWorldNeedsUpdate = true;
    this.cameraBody.visible = !hidesCamera;

    frame.models.forEach(({ material, userData }, index) => {
      const colours = userData.colours as Record<'light' | 'dark', string> | undefined;
      if (colours) material.color.set(colours[theme]);
      if (userData.isBackdrop) material.color.set(palette.backdrop);
      const glows = index === frame.trace.hit?.meshIndex && !userData.isBackdrop;
      if (!userData.keepsLooks)
        material.emissive.copy(material.color).multiplyScalar(glows ? 0.14 : 0);
    });

    const { shapes, looks } = appearanceOf(this.models);
    const shadowKey = JSON.stringify([this.sun.position, shapes]);
    if (shadowKey !== this.shadowKey) this.sun.shadow.needsUpdate = true;
    this.shadowKey = shadowKey;
    return shadowKey + JSON.stringify(looks);
  }

  /** After a lost context the shadow map is gone too. */
  forgetShadows(): void {
    this.shadowKey = '';
  }

  private show({ scene, objects }: Frame): void {
    this.shownScene = scene;
    this.models.clear().add(...objects);

    const radius = Math.max(...scene.extent.map(length));
    const shadowBox = {
      left: -radius,
      right: radius,
      top: radius,
      bottom: -radius,
      far: 5 * radius,
    };
    Object.assign(this.sun.shadow.camera, shadowBox).updateProjectionMatrix();
    this.sun.shadow.normalBias = 0.012 * radius;
    this.ground.position.y = scene.groundY;
    this.ground.scale.setScalar(Math.ceil(radius / 5));
  }
}

function fadingGrid(): THREE.LineSegments<THREE.BufferGeometry, THREE.LineBasicMaterial> {
  const reach = 8;
  const positions: number[] = [];
  const colors: number[] = [];
  const addPoint = (x: number, z: number): void => {
    positions.push(x, 0, z);
    colors.push(1, 1, 1, 0.34 * Math.max(0, 1 - Math.hypot(x, z) / reach));
  };
  for (let rule = -reach; rule <= reach; rule++) {
    for (let along = -reach; along < reach; along++) {
      addPoint(rule, along);
      addPoint(rule, along + 1);
      addPoint(along, rule);
      addPoint(along + 1, rule);
    }
  }
  const geometry = new THREE.BufferGeometry()
    .setAttribute('position', new THREE.Float32BufferAttribute(positions, 3))
    .setAttribute('color', new THREE.Float32BufferAttribute(colors, 4));
  const looks = { vertexColors: true, transparent: true, depthWrite: false };
  return new THREE.LineSegments(geometry, new THREE.LineBasicMaterial(looks));
}

/** In view space: the lens ends at the eye, and the body is behind it. */
function cameraBody(): THREE.Group {
  const material = new THREE.MeshStandardMaterial({ color: '#76839a', roughness: 0.5 });
  const parts = [
    new THREE.CylinderGeometry(0.06, 0.085, 0.13, 24).rotateX(Math.PI / 2).translate(0, 0, 0.075),
    new THREE.BoxGeometry(0.3, 0.2, 0.16).translate(0, 0, 0.22),
    new THREE.BoxGeometry(0.11, 0.05, 0.12).translate(0, 0.125, 0.22),
  ];
  const body = new THREE.Group().add(...parts.map((part) => new THREE.Mesh(part, material)));
  body.matrixAutoUpdate = false;
  return body;
}
