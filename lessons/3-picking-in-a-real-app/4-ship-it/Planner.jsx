import {
  Canvas,
  useFrame,
  useLoader,
  useThree,
} from '@react-three/fiber';
import {
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { createRoot } from 'react-dom/client';
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const TOLERANCE = 5; // CSS pixels
const UP = new THREE.Vector3(0, 1, 0);

// #region piece
function Piece({ model, isSelected, onSelect }) {
  // get() reads the controls as they are when an event comes.
  const get = useThree((state) => state.get);
  const [isHovered, setHovered] = useState(false);
  const grab = useRef(null);
  useGlow(
    model,
    isSelected ? 0x1a3c90 : isHovered ? 0x905000 : 0x000000,
  );

  function take(event) {
    // Without this, the pieces behind would get the event too.
    event.stopPropagation();
    event.target.setPointerCapture(event.pointerId);
    get().controls.enabled = false;
    grab.current = {
      press: event.nativeEvent,
      isDrag: false,
      plane: new THREE.Plane().setFromNormalAndCoplanarPoint(
        UP,
        event.point,
      ),
      offset: model
        .getWorldPosition(new THREE.Vector3())
        .sub(event.point),
    };
  }

  function slide({ ray, clientX, clientY }) {
    if (!grab.current) return;
    const { press, plane, offset } = grab.current;
    const strayed = Math.hypot(
      clientX - press.clientX,
      clientY - press.clientY,
    );
    if (strayed > TOLERANCE) grab.current.isDrag = true;
    const point = ray.intersectPlane(plane, new THREE.Vector3());
    if (!point || !grab.current.isDrag) return;
    model.position.copy(
      model.parent.worldToLocal(point.add(offset)),
    );
  }

  function drop(event) {
    if (!grab.current) return;
    if (event.type === 'pointerup') {
      event.target.releasePointerCapture(event.pointerId);
      if (!grab.current.isDrag) onSelect();
    }
    grab.current = null;
    get().controls.enabled = true;
  }

  function hover(event) {
    event.stopPropagation();
    setHovered(true);
  }

  // Fiber passes no pointercancel on to an object, so listen for the browser's own.
  useEffect(() => {
    addEventListener('pointercancel', drop);
    return () => removeEventListener('pointercancel', drop);
  });

  return (
    <primitive
      object={model}
      onPointerOver={hover}
      onPointerOut={() => setHovered(false)}
      onPointerDown={take}
      onPointerMove={slide}
      onPointerUp={drop}
    />
  );
}
// #endregion

function useGlow(model, color) {
  useEffect(() => {
    model.traverse((part) => part.material?.emissive.set(color));
  }, [model, color]);
}

function Room({ selected, onSelect }) {
  const gltf = useLoader(GLTFLoader, 'furniture.glb');
  const models = useMemo(() => {
    const copy = gltf.scene.clone();
    copy.traverse((part) => {
      if (part.isMesh) part.material = part.material.clone();
    });
    return [...copy.children];
  }, [gltf]);

  return models.map((model) => (
    <Piece
      key={model.name}
      model={model}
      isSelected={model.name === selected}
      onSelect={() => onSelect(model.name)}
    />
  ));
}

function Orbit() {
  const { camera, gl, set } = useThree();
  // A plain effect could run after the first press, which would then find no controls.
  useLayoutEffect(() => {
    // Fiber listens on the canvas's wrapper. So must the controls, or they would capture its pointer.
    const controls = new OrbitControls(
      camera,
      gl.domElement.parentElement.parentElement,
    );
    controls.target.set(0, 0.4, 0);
    controls.update();
    set({ controls });
    return () => controls.dispose();
  }, [camera, gl, set]);

  // Pick again in each frame, since the camera may move under a still pointer.
  useFrame(({ events }) => events.update());
  return null;
}

function Planner() {
  const [selected, select] = useState(null);
  return (
    <>
      <header>Selected: {selected ?? 'nothing'}</header>
      <main>
        <Canvas
          flat
          camera={{ fov: 30, position: [5.2, 5.6, 8.2] }}
          onPointerMissed={() => select(null)}
        >
          <hemisphereLight intensity={1.6} />
          <directionalLight intensity={1.5} position={[3, 9, 7]} />
          <Orbit />
          <Room selected={selected} onSelect={select} />
        </Canvas>
      </main>
    </>
  );
}

createRoot(document.querySelector('#root')).render(<Planner />);
