window-size:
  name: It divides by the window's size
  why: The position counts from the canvas's corner, which is right. So divide it by the canvas's CSS size, not by `innerWidth` and `innerHeight`.
  symptom: Picking is right only at the top left, unless the canvas fills the window.
eye-not-subtracted:
  name: An unprojected point is used as the direction
  why: "`unproject` gives a point in the world. Subtract the eye's position from it to get a direction."
  symptom: Picking works only while the camera is at the world's origin.
stale-inverse:
  name: The projection's inverse is out of date
  why: The picture is drawn with `projectionMatrix`, but the ray comes from `projectionMatrixInverse`. After you change the matrix yourself, call `camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert()`.
  symptom: Picking goes wrong once the projection matrix is set, copied or edited.
projection-not-rebuilt:
  name: The projection matrix was not rebuilt
  why: The ray follows the camera's new `fov`, `aspect` or `zoom`, but the picture is still drawn with the old matrix. Call `camera.updateProjectionMatrix()` after you change any of them.
  symptom: After a zoom or a resize, the pick is right only at the centre.
local-eye:
  name: The camera's position is not in world space
  why: This camera has a parent, and `camera.position` is measured from that. Use `camera.getWorldPosition()`.
  symptom: Picking breaks once the camera is put in a group that moves.
view-in-projection:
  name: The eye is not where the camera says
  why: This `projectionMatrix` holds the view too, as in a map's custom layer, so the camera's position is not the eye. Unproject the pointer at two depths, and join the two points.
  symptom: Models that are drawn in a map's layer cannot be clicked.
local-matrix:
  name: The camera's parent is left out
  why: This camera has a parent. `camera.matrix`, `quaternion` and `rotation` lead only as far as that parent's space. Use `camera.matrixWorld`, which includes every parent.
  symptom: Picking breaks once the camera is put in a group that moves or turns.
camera-scaled:
  name: The camera is scaled
  why: The renderer ignores a camera's scale, and that of its parents. Raycaster applies it. Cast from a copy that has no scale.
  symptom: The pick is right at the centre, and off towards the edges.
