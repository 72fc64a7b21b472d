title: View ray to world ray
task: Return the same ray in world space, with a direction of length 1. `viewFromWorld` is the view matrix V. The origin is not always the eye, because the camera may be orthographic.
values:
  C: The matrix from view space to the world
  transformPoint(C, viewRay.origin): The origin in the world
  transformDirection(C, viewRay.direction): The direction in the world, at its old length
hints:
  - V goes from world space to view space, and you are going the other way.
  - A ray's origin is a point and its direction is not, so each needs its own helper.
  - Normalise the direction last, and leave the origin as it is.
mistakes:
  view-not-inverted:
    name: The view matrix is not inverted
    why: V takes world space to view space. Your ray is already in view space, so it must travel the other way.
    symptom: The ray starts on the far side of the scene, and turns against the camera.
  direction-as-point:
    name: The direction is moved as a point
    why: With w = 1, the eye's position is added to the direction, which should only turn with the camera.
    symptom: Picking works only while the camera is at the world's origin.
  transposed:
    name: The matrix is transposed
    why: Swapping a matrix's rows and columns undoes a turn but not a translation, and it leaves no eye in the last column. The 16 numbers are already stored column by column, as the helpers expect.
    symptom: Rays leave from the world's origin, wherever the camera is.
  not-normalised:
    name: The direction does not have length 1
    praise: You have the right line.
    why: Along your ray, t is not a distance until the direction is normalised.
    symptom: Distances are right at the centre, and too short towards the edges.
  always-from-the-eye:
    name: Every ray starts at the eye
    why: The last column of C is only where view space's (0, 0, 0) lies in the world. An orthographic camera's rays start elsewhere, so move the origin that you are given.
    symptom: With an orthographic camera, the same model is picked wherever the pointer is.
  origin-not-moved:
    name: The origin never reaches the eye
    praise: Your direction is right.
    why: The origin is a point, so it needs w = 1 for the last column to move it.
    symptom: Rays leave from the world's origin, wherever the camera is.
  origin-not-turned:
    name: The origin is moved, but not turned
    why: Adding the eye is enough for an origin of (0, 0, 0). Any other origin is measured along the camera's axes, so it needs the whole matrix.
    symptom: Picking goes wrong when an orthographic camera turns.
  direction-not-turned:
    name: The direction is still in view space
    praise: Your origin is right.
    why: Moving the camera leaves a direction alone, but turning the camera turns it.
    symptom: Picking works until the camera turns.
  half-inverted:
    name: Only half of the ray uses the inverse
    praise: Half of your ray is right.
    why: The origin and the direction both travel from view space to the world, so both need the same matrix.
    symptom: The ray starts at the eye but turns against the camera, or the other way round.
  origin-normalised:
    name: The origin is normalised too
    why: Only the direction should have length 1. Normalising a point pulls it to 1 unit from the world's origin.
    symptom: Rays leave from the middle of the scene.
  eye-read-from-view:
    name: The eye is read from the view matrix
    why: V's last column is where the world's origin lies, as the camera sees it. Negating it does not undo the camera's turn.
    symptom: Rays start in the wrong place once the camera turns.
