title: It lags behind the camera
task: This should return the world ray, with a direction of any length. The controls have just changed the camera's `position` and `rotation`, and no frame has been drawn since.
values:
  C: The matrix from view space to the world
hints:
  - In the view from outside, where does your ray start?
  - When is `matrixWorld` written? Do that work yourself.
mistakes:
  stale-matrix:
    name: The camera's matrix is out of date
    why: A world matrix is rebuilt when a frame is drawn, not when the position changes. A pick in between uses the old one. In three.js, call `camera.updateWorldMatrix(true, false)` first, which updates its parents too.
    symptom: A pick made just after the camera moves finds what was under the pointer before the move.
  stale-turn:
    name: The direction still uses the old matrix
    praise: The ray starts at the right place now.
    why: The camera may have turned as well.
    symptom: Picking is right while walking, and lags while looking around.
  stale-place:
    name: The origin still uses the old matrix
    praise: The ray points the right way now.
    why: Your ray leaves from where the camera was.
    symptom: Picking is right while looking around, and lags while walking.
  rotation-alone:
    name: The position is left out
    why: '`rotation` is up to date, but it only turns. The ray must also be moved to the eye.'
    symptom: Rays leave from the world's origin.
