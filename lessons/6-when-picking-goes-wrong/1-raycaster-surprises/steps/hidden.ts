import * as THREE from 'three';
import * as kit from '#kit/figure';
import { vec3 } from '#picker';
import { errorMap } from '../errorMap.ts';
import { shownHits } from '../fixes/hidden.ts';
import { ball, cone, gem, meshIn, sceneWith, teapot } from '../scenes.ts';
import { GHOST, pointerLabel, twoAnswers, worldEdges } from '../shapes.ts';
import type { Surprise, Topic } from '../surprise.ts';

const PLACE = vec3(-0.95, 0.5, 1.1);
/** The props are on this layer as well as layer 0. */
const CAMERA_LAYER = 2;

function crate(): kit.Model {
  return kit.model('crate', new THREE.BoxGeometry(0.9, 1, 0.9), kit.CLAY.sand, PLACE);
}

function twoLevels(): THREE.LOD {
  const coarse = new THREE.IcosahedronGeometry(0.62);
  const lod = new THREE.LOD()
    .addLevel(ball(kit.ORIGIN, 0.48), 0)
    .addLevel(kit.model('coarse ball', coarse, kit.CLAY.sage, kit.ORIGIN), 10);
  lod.position.copy(PLACE);
  // Otherwise the observer would choose a level too, and overrule the camera.
  return Object.assign(lod, { name: 'ball', autoUpdate: false });
}

const fixed: Surprise['fixed'] = ({ caster, camera, objects }) =>
  shownHits(caster, camera, objects);

const SURPRISES: Record<string, Surprise> = {
  object: { label: 'Object', build: () => Object.assign(crate(), { visible: false }), fixed },
  parent: {
    label: 'Parent',
    build: () => Object.assign(new THREE.Group().add(crate()), { name: 'crate', visible: false }),
    fixed,
  },
  material: {
    label: 'Material',
    build() {
      const model = crate();
      model.material.visible = false;
      return model;
    },
    fixed,
  },
  layer: {
    label: 'Layer',
    build: crate,
    prepare(_crate, { threeCamera }) {
      threeCamera.layers.set(CAMERA_LAYER);
    },
    fixed,
  },
  level: {
    label: 'LOD',
    build: twoLevels,
    prepare(lod: THREE.LOD, { threeCamera }) {
      lod.update(threeCamera);
    },
    fixed,
  },
};

const CAPTIONS: Readonly<Record<string, string>> = {
  object: 'crate.visible = false',
  parent: 'parent.visible = false',
  material: 'material.visible = false',
  layer: 'on layer 0, which the camera skips',
  level: 'hidden level',
};

const VIEW = { ...kit.AT_THE_TABLE, eye: vec3(-0.9, 1.5, 5), target: vec3(0, 0.5, 0), fov: 30 };

export const HIDDEN: Topic = {
  scene: sceneWith(() => {
    const props = [
      teapot(vec3(-0.75, 0, -0.85), 0.58),
      cone(1.7, -0.7),
      gem(vec3(1.25, 0.37, 0.6), 0.4),
      kit.table(),
    ];
    for (const prop of props) prop.layers.enable(CAMERA_LAYER);
    return props;
  }),
  set: {
    ...VIEW,
    pixel: kit.pixelOn(VIEW, vec3(-0.85, 0.78, 1.45)),
    orbit: { azimuth: -52, elevation: 33 },
  },
  lead: 'camera',
  choice: 'hiddenBy',
  surprises: SURPRISES,

  draw(frame, verdict) {
    // The crate, or the coarse level.
    const unseen = meshIn(verdict.subject);
    const caption = CAPTIONS[frame.state.hiddenBy] ?? '';
    return {
      camera: [errorMap(frame, verdict), pointerLabel(frame, verdict)],
      focus: [
        ...kit.boxCorners(vec3(-1.8, 0, -1.5), vec3(1.7, 1.2, 1.5)),
        vec3(VIEW.eye.x, VIEW.eye.y + 0.2, VIEW.eye.z + 0.3),
      ],
      observer: [
        kit.frustum(frame),
        kit.segments(worldEdges(unseen.geometry, unseen.matrixWorld), { ...GHOST, size: 2 }),
        twoAnswers(frame, verdict),
        kit.label(vec3(PLACE.x - 0.45, 0, PLACE.z + 0.45), caption, { ...GHOST, side: 's' }),
      ],
    };
  },
};
