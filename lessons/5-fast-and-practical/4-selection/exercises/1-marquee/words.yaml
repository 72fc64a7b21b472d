title: The marquee test
task: A marquee was dragged from pixel `a` to pixel `b`. Return the indices of the `centres` that are drawn inside it, smallest first. The centres are in world space, and the matrix `PV` takes them to clip space.
space: screen
values:
  left: The marquee’s left edge
  top: Its top edge
  clip: A centre in clip space
  x: A centre’s x in pixels
  y: A centre’s y in pixels
hints:
  - '`transform(PV, { ...centre, w: 1 })` is in clip space. Look at its `w` before you divide.'
  - From NDC, the pixel is `(1 + x) / 2` of the way across, and `(1 - y) / 2` of the way down.
  - '`a` may be any of the four corners.'
mistakes:
  corners-not-ordered:
    name: The corners are not ordered
    why: You take `a` to be the top left. A drag can start at any corner, so order x and y, each by itself.
    symptom: The marquee works only when it is dragged down and to the right.
  corners-swapped-whole:
    name: The corners are swapped as a pair
    why: One corner can have the smaller x and the larger y. Order each axis by itself.
    symptom: The marquee works along one diagonal, but not along the other.
  behind-the-eye:
    name: Units behind the eye are selected
    why: There w is negative, and the divide mirrors the point into the picture. `transformPoint` divides without telling you.
    symptom: Units that are nowhere in sight join the selection.
  no-divide:
    name: There is no divide by w
    why: The matrix gives clip space. That is not NDC until it has been divided by w.
    symptom: Only units near the middle of the picture can be selected.
  no-flip:
    name: y is not flipped
    why: NDC counts up, and the corners are pixels, which count down.
    symptom: The marquee selects what is in its mirror image about the middle row.
  ndc-against-pixels:
    name: NDC is compared with pixels
    why: The corners are pixels. Stretch the NDC over the canvas before you compare them.
    symptom: The marquee hardly ever selects anything.
  stretched-wrongly:
    name: NDC is stretched wrongly
    why: NDC runs from −1 to 1, so it is 2 wide. Check that −1 gives pixel 0, and that 1 gives the width.
    symptom: The marquee selects units that are far from it.
  stops-at-behind:
    name: The loop ends at a unit behind the eye
    why: Skip that one unit, and go on with the rest.
    symptom: Some units can never be selected while another is behind the camera.
  index-after-filter:
    name: The indices are of a shorter list
    why: Once you have filtered a unit out, those after it move up by one. Keep the index that each has in `centres`.
    symptom: A unit's neighbour in the list is selected in its place.
  either-axis:
    name: You select a unit that is in range on only one axis
    why: A centre above or beside the marquee fits on one axis too. To be inside, it must fit on both.
    symptom: The marquee selects a cross that reaches the edges of the picture.
  one-axis:
    name: Only one axis is tested
    why: A marquee has four sides. Test x against two of them, and y against the other two.
    symptom: The marquee selects a strip right across the picture.
  always-inside:
    name: Every unit in front is selected
    why: Your test of the sides is always true. `low <= x <= high` compares a true or false with `high`, and every number passes one of two limits joined by `||`.
    symptom: Any marquee selects everything.
  outside-selected:
    name: The units outside are selected
    why: Your test finds the right units, and then keeps the others.
    symptom: The marquee selects all that it does not hold.
  front-for-behind:
    name: In front and behind are swapped
    why: You keep only what is behind the eye. In front, view space's z is negative, and so w is positive.
    symptom: Only units that are nowhere in sight can be selected.
  z-for-w:
    name: z is tested in place of w
    why: Clip space's z is negative just past the near plane, where units are in sight. It is w that holds the depth.
    symptom: Units close to the camera cannot be selected.
  counted-from-one:
    name: The indices count from 1
    praise: You find the right units.
    why: The first of `centres` has the index 0.
    symptom: A unit's neighbour in the list is selected in its place.
  first-only:
    name: Only the first unit is returned
    why: A marquee can hold many. Go on through the list after you have found one.
    symptom: The marquee never selects more than one unit.
