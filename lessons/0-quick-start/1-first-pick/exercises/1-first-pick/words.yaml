title: Your first pick
task: '`scene.js` exports `scene`, `camera`, `renderer` and `shapes`, and draws every frame. Make a click or a tap turn the nearest shape under the pointer red (`0xff0000`), and change no other. It must still work after the page is scrolled or resized. Try it from memory first: looking back is allowed.'
hints:
  - Ask the canvas for its rectangle inside the listener, and subtract the rectangle's corner from `clientX` and `clientY`.
  - NDC runs from −1 to 1 across that rectangle. Pixels count down from the top, but NDC counts up.
  - After `setFromCamera`, call `intersectObjects(shapes)`. The list that it returns starts with the nearest hit, and may be empty.
mistakes:
  no-flip:
    name: y is not flipped
    why: Pixels count down from the top, but NDC counts up. So your ray goes through the pointer's mirror image, as far below the middle as the pointer is above it.
    symptom: Picking works only along the middle row.
  window-for-canvas:
    name: The window is measured, not the canvas
    why: NDC runs from edge to edge of the canvas. This canvas sits under a header and is smaller than the window, so the window's size gives another answer.
    symptom: Picks are a little off, most of all near the header.
  corner-left-out:
    name: The canvas's corner is not subtracted
    why: "`clientX` and `clientY` are measured from the window's corner. The canvas starts farther in, so your ray passes below the pointer and to its right."
    symptom: Every pick is off by the height of the header.
  buffer-size:
    name: The size of the drawing buffer is used
    why: "`canvas.width` counts the pixels that are drawn, and a sharp screen draws several for each CSS pixel. Events count CSS pixels, and so does the canvas's rectangle."
    symptom: Picking works on one monitor, and misses on a laptop or a phone.
  page-coordinates:
    name: Page and window coordinates are mixed
    why: '`pageX` and `pageY` are measured from the top of the page, but the rectangle is measured from the top of the window. The two differ by how far the page has scrolled.'
    symptom: Picking works until the page is scrolled.
  saved-rectangle:
    name: The rectangle is measured only once
    why: The canvas moves when the page scrolls, and changes its size with the window. A rectangle that was measured at the start no longer says where it is.
    symptom: Picking works until the page is scrolled or resized.
  every-hit:
    name: Every shape along the ray turns red
    why: A ray does not stop at the first shape, so the list also holds those that are hidden behind it. Only the nearest one is under the pointer.
    symptom: A click also changes shapes that stand behind.
  farthest-hit:
    name: The farthest hit is used
    why: The list of hits is sorted by distance, nearest first. You took it from the wrong end.
    symptom: A click goes through a shape, to the one behind.
  first-in-list:
    name: The order of the list decides, not the distance
    why: You stop at the first of `shapes` that the ray hits, but a later one may stand in front of it. Cast at all of them in one call, which sorts the hits.
    symptom: Some shapes can be clicked through, and others cannot.
  on-every-move:
    name: It picks without a click
    why: Your listener runs whenever the pointer moves, so it paints all that the pointer crosses.
    symptom: Shapes turn red as the mouse passes over them.
  position-from-move:
    name: The position comes from the last move
    why: A mouse moves to a place before it clicks there, but a finger lands with no move at all. Take the position from the click's own event.
    symptom: Picking works with a mouse, and not on a phone.
  mouse-only:
    name: A finger picks nothing
    why: Your program is right with a mouse. A tap sends the same pointer events and the same `click`, so do not turn them down for their `pointerType`.
    symptom: Picking works with a mouse, and taps are ignored.
  colour-replaced:
    name: The colour is replaced by a number
    why: A material's `color` is an object with a red, a green and a blue, and three.js cannot draw with anything else there. Keep that object, and change it with its `set` method.
    symptom: The shape that is clicked turns black.
