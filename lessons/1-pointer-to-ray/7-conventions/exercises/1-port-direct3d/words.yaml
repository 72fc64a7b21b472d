title: Port the recipe
task: This code still follows Direct3D's conventions, but it is now given three.js's matrices, for a centred perspective camera. Make it return the ray from the eye, in object space. The direction may have any length.
values:
  ndcX: The pixel’s x in NDC
  ndcY: Its y in NDC
  ahead: The direction in view space
  undo: The matrix from view space to object space
hints:
  - Run it first, and look at the figure.
  - Go down the table in “Carry it to three.js”, and ask which of its rows this code relies on.
  - Only two lines need to change.
mistakes:
  not-ported:
    name: It still follows two of Direct3D's conventions
    why: One is about which way the camera looks, and the other is about which side of a matrix the vector stands on.
    symptom: Code from a Direct3D book hits nothing.
  forward-is-plus-z:
    name: The ray leaves through the back of the camera
    praise: The matrices are now right.
    why: The direction still points forward along +z, as it does in left-handed axes.
    symptom: Nothing is ever hit, or only things behind the camera.
  row-vector-order:
    name: The product is still in row-vector order
    praise: The direction is now right.
    why: With column vectors, the matrix that acts first stands on the right.
    symptom: Picking works until a model is turned or scaled.
  transposed:
    name: A matrix is transposed
    why: These matrices come from three.js, and the helpers use column vectors too, so there is nothing to transpose.
    symptom: Rays leave from the model's origin, wherever the camera is.
  left-in-the-world:
    name: The ray stops in world space
    praise: You have the right world ray.
    why: The recipe goes one space further, into the model's object space.
    symptom: A model can be picked only where it was modelled, not where it stands.
  flipped-too-late:
    name: z is flipped too late
    why: Forward is −z in view space. Once the direction has been turned into object space, its z is another axis.
    symptom: Picking works only while neither the camera nor the model is turned.
  more-than-z-flipped:
    name: More than z is flipped
    why: Both APIs have x to the right and y up, in NDC and in view space, so only z changes sign. Pixels count down in both, so the flip from a pixel to NDC stays as it was.
    symptom: The pick is mirrored, and right at the centre.
  y-flipped-for-z:
    name: y is flipped in place of z
    why: Both APIs have y up, in NDC and in view space. They differ in which way the camera looks.
    symptom: Nothing is ever hit, or only things behind the camera.
  not-inverted:
    name: The product is no longer inverted
    why: In both APIs, these matrices lead from the model to the camera, and the ray has to go the other way.
    symptom: The ray starts on the far side of the scene, and turns against the camera.
  direction-as-point:
    name: The direction is moved as a point
    why: With w = 1, the eye's position is added to it. That part of the recipe needed no porting.
    symptom: Picking works only while the camera is at the model's origin.
