title: Project a point
task: Return the pixel at which `point` is drawn. The point is in object space. `M`, `V` and `P` are the world, view and projection matrices. Return `null` for a point behind the eye. Otherwise return the exact position, unrounded, even if it is off the canvas. The helper `transform` multiplies a matrix by a vector of four numbers.
space: object
values:
  world: The point in the world
  transform(V, world): The point in view space
  clip: The point in clip space
  ndc: The point in NDC
hints:
  - '`transform(matrix, v)` needs four numbers. Give the point `w: 1`.'
  - Apply `M`, then `V`, then `P`. Look at `w` before you divide by it.
  - NDC runs from −1 to 1. The step “Flatten onto the screen” has the two formulas that turn it into pixels.
mistakes:
  matrix-order:
    name: The matrices act in the wrong order
    why: The point must reach the world first, then the view, then clip space. In a product, the matrix nearest the point acts first.
    symptom: Points land far from their models, and more so as the camera moves.
  no-divide:
    name: There is no divide by w
    why: Your pixel comes straight from clip space. There the edges of the picture are at ±w, not at ±1.
    symptom: Points are right at the centre, and fly outwards the farther away they are.
  behind-the-eye:
    name: A point behind the eye gets a pixel
    praise: Everything in front is right.
    why: Behind the eye, x and w both change sign, so the divide still gives a pixel. Check before you divide. `transformPoint` has already divided, and returns no w.
    symptom: Labels of things behind the camera appear in the picture.
  no-flip:
    name: y is upside down
    why: NDC counts up from the centre, and pixels count down from the top.
    symptom: Points are mirrored about the middle row.
  left-in-ndc:
    name: The result is still in NDC
    why: 'Your numbers run from −1 to 1. One stage is left: stretch them over the canvas.'
    symptom: Everything lands in the top left corner.
  clipped:
    name: Points out of sight get no pixel
    why: You reject more than was asked. A point beside the canvas, or past the near or far plane, still has a pixel. Only w tells what is behind the eye.
    symptom: Labels vanish early at the edges, or in the distance.
  world-matrix-left-out:
    name: The world matrix is left out
    why: The point is in object space. It needs M before the other two. `multiply` takes two matrices at a time.
    symptom: Points are right only for a model that has not been moved.
  divided-by-z:
    name: It divides by z
    why: In clip space, the depth is in w. z has been changed to run from −w to w.
    symptom: Points are nearly right in the distance, and far off close by.
  front-for-behind:
    name: In front and behind are swapped
    why: You give a pixel only to points behind the eye. In front, view space's z is negative, and so w is positive.
    symptom: Only things behind the camera get labels.
  not-halved:
    name: The pixel is twice as far from the corner as it should be
    why: NDC is 2 wide, so 1 + x runs from 0 to 2. The fraction of the way across runs from 0 to 1.
    symptom: Only the top left quarter of the scene lands on the canvas.
  rounded:
    name: The position is rounded
    why: A point can land anywhere inside a pixel. Keep the fraction.
    symptom: Labels move in jerks as the camera turns slowly.
  point-as-direction:
    name: The point is moved as a direction
    why: With w = 0, the last column of each matrix has no effect. So neither the model nor the camera is in its place.
    symptom: Points ignore where their model and the camera stand.
  view-matrix-left-out:
    name: The view matrix is left out
    why: The projection expects a point that is measured from the camera. Yours is still measured from the world's origin.
    symptom: Points stay where they are when the camera moves.
  view-inverted:
    name: The view matrix is inverted
    why: V already takes the world to the camera. Drawing goes forwards through every stage, so nothing is undone.
    symptom: Points move with the camera, when they should move against it.
  stretched-wrongly:
    name: NDC is stretched wrongly
    praise: Your NDC is right.
    why: Check that an x of −1 gives pixel 0, and that 1 gives the width.
    symptom: Points move the right way, but land far from their models.
  sizes-swapped:
    name: Width and height are mixed up
    why: x is stretched over how wide the canvas is, and y over how high.
    symptom: Points are right on a square canvas only.
  behind-by-z:
    name: The wrong number decides what is behind
    praise: Your pixels are right.
    why: You test the sign of a z that does not change at the eye. In clip space, the depth in front of the eye is w.
    symptom: Labels of things in plain sight vanish.
