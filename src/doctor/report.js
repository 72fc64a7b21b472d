export function report(event, canvas, camera, { ndc, ray, hit, viewport }) {
  const { clientX, clientY } = event.changedTouches?.[0] ?? event;
  const rect = canvas.getBoundingClientRect();
  const css = getComputedStyle(canvas);
  const px = (name) => parseFloat(css[name]);
  const inset = (side) => px(`border${side}Width`) + px(`padding${side}`);
  const frame = [inset('Left') + inset('Right'), inset('Top') + inset('Bottom')];
  const size = [px('width'), px('height')].map((length, i) => length - (css.boxSizing === 'border-box' ? frame[i] : 0));
  const xyz = (v) => v && (v.length ? [...v] : [v.x, v.y, v.z]);
  // A hit on a line lies beside the ray, so it cannot be checked.
  if (hit?.object?.isLine) hit = undefined;
  const staleCameraMatrix = [...camera.matrixWorld.elements];
  camera.updateWorldMatrix(true, false);
  // See what updateProjectionMatrix() would make, and put back what was there.
  const [projection, projectionInverse] = [camera.projectionMatrix.toArray(), camera.projectionMatrixInverse.toArray()];
  camera.updateProjectionMatrix?.();
  const rebuiltProjection = camera.projectionMatrix.toArray();
  camera.projectionMatrix.fromArray(projection);
  camera.projectionMatrixInverse.fromArray(projectionInverse);
  console.log(JSON.stringify({
    client: [clientX, clientY], corner: [rect.left, rect.top], size, viewport,
    inset: [inset('Left'), inset('Top')], pixelRatio: devicePixelRatio, buffer: [canvas.width, canvas.height],
    scale: [rect.width, rect.height].map((length, i) => length / (size[i] + frame[i])),
    scroll: [scrollX, scrollY], window: [innerWidth, innerHeight],
    locked: document.pointerLockElement ? 1 : 0, localEye: xyz(camera.position), localCameraMatrix: camera.matrix.elements,
    staleCameraMatrix, cameraMatrix: camera.matrixWorld.elements, projection, projectionInverse, rebuiltProjection,
    ndc: xyz(ndc)?.slice(0, 2), origin: xyz(ray?.origin), direction: xyz(ray?.direction),
    point: xyz(hit?.point), distance: hit?.distance,
    objectMatrix: hit?.object?.isSprite ? undefined : hit?.object?.matrixWorld.elements,
  }));
}
