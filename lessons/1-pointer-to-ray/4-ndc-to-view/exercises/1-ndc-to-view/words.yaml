title: The shortcut
task: Return the direction of the ray through `ndc`, in view space. The camera is a centred perspective one. The direction may have any length. `projection` is a flat list of 16 numbers, and the helper `entry` reads one by row and column.
values:
  focalX: How much the projection stretches x
  focalY: How much it stretches y
  ndc.x / focalX: The direction’s x, one unit ahead
  ndc.y / focalY: Its y, one unit ahead
hints:
  - '`entry(projection, row, column)` reads one number. The focal terms are the first two on the diagonal.'
  - Find the point at depth 1. Drawing multiplied its x and y by the focal terms, so undo that.
  - Which way along z does the camera look?
mistakes:
  forward-is-plus-z:
    name: The ray points backwards
    praise: x and y are right.
    why: In three.js's view space, the camera looks along negative z.
    symptom: Nothing is ever hit, or only things behind the camera.
  multiplied:
    name: It multiplies by the focal terms
    why: That is what drawing does. Picking goes the other way, and must undo it.
    symptom: The pick is right at the centre only, and zooming makes it worse.
  aspect-ignored:
    name: The aspect is ignored
    why: You use one focal term for both axes. A wide picture reaches farther sideways than up, so each axis has its own.
    symptom: The pick is right along one middle line, and on a square canvas.
  lens-ignored:
    name: The projection is not undone
    why: NDC is the same for every lens, so it is not yet a direction. The field of view and the aspect are in `projection`.
    symptom: The pick is right at the centre only, unless the view is square and 90° wide.
  focal-terms-swapped:
    name: The focal terms are swapped
    why: The first entry on the diagonal belongs to x, and the second to y.
    symptom: Picking works on a square canvas only.
  flipped-twice:
    name: y is flipped again
    why: NDC's y already points up, as view space's does. The flip belongs to the stage before.
    symptom: The pick is mirrored about the middle row.
  counted-from-one:
    name: It reads the wrong entries
    why: You read the second and third entries of the diagonal. `entry` counts rows and columns from 0.
    symptom: The pick is upside down, and ignores the field of view in y.
  off-the-diagonal:
    name: The focal term for y is read from the wrong place
    why: You divide by an entry that is 0. The list runs down each column in turn, so the diagonal is not side by side in it. `entry` does the counting for you.
    symptom: The ray is NaN or infinite, and nothing is ever hit.
  no-depth:
    name: The direction has no depth
    praise: x and y are right.
    why: z is 0, so the ray runs sideways. `transformDirection` does that to an inverse projection, which takes the depth from w, and a direction's w is 0.
    symptom: The ray lies flat in the plane of the eye, and hits nothing in the picture.
  divided-backwards:
    name: The numerator and the denominator are swapped
    why: Try the centre of the picture. There NDC is 0, and the ray must go straight ahead.
    symptom: The pick flies outwards as the pointer nears the centre.
  all-negated:
    name: x and y are negated too
    why: Only z is negative in front of the camera. Right and up are the same in NDC and in view space.
    symptom: The pick is on the opposite side of the centre.
  wrong-depth:
    name: z is read from the matrix
    why: Your x and y belong to the point at depth 1, so z must too. It is the same for every lens.
    symptom: The pick is right at the centre, and falls short or overshoots towards the edges.
  not-inverted:
    name: The pointer is sent through the projection
    why: That matrix takes view space to clip space. You are going the other way.
    symptom: The ray leans too far or the wrong way, and zooming makes it worse.
