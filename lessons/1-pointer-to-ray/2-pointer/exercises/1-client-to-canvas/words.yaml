title: Find the pixel
task: Return the pointer's position in the canvas's picture, from its top left, in the canvas's own, unscaled CSS pixels. On the border, that may be negative. `client` holds the event's `clientX` and `clientY`. `layout` holds all that the browser can tell you, which is more than you need.
values:
  client.x - left: How far the pointer is right of the element’s corner
  client.y - top: How far it is below that corner
  (client.x - left) / scale.x: The first of those, with the scale undone
  (client.y - top) / scale.y: The second, with the scale undone
hints:
  - 'Start from the formula in “Undo a CSS scale”: client = corner + scale × (inset + pixel).'
  - Undo its three operations, the last one first. Work out x and y separately.
  - Only `left`, `top`, `scale` and `inset` matter.
mistakes:
  window-for-canvas:
    name: It measures the window, not the canvas
    why: That works only when the canvas fills the window. Measure from the canvas's own corner. The window's size is not needed either.
    symptom: Picking works in a full-window demo, and is off once the canvas sits in a page.
  ratio-applied:
    name: The pixel ratio is applied
    why: The event, the rectangle and the answer are all in CSS pixels. The pixel ratio only sizes the drawing buffer, so it has no part in this.
    symptom: Picking is right on an ordinary monitor. On a sharp one it is right only at the top left.
  scroll-applied:
    name: The scroll is counted
    why: The pointer and the corner are both measured from the window, so the corner already allows for the scroll.
    symptom: Picking drifts after scrolling.
  corner-only:
    name: Only the corner is undone
    why: That is right for a plain canvas. This one may also have a border, and be scaled by CSS.
    symptom: Picking is off on a canvas that is styled.
  inset-forgotten:
    name: The border and padding are left in
    why: '`left` and `top` are the outer corner. The picture starts farther in.'
    symptom: Picks are a few pixels to the right and below.
  scale-not-undone:
    name: The CSS scale is not undone
    why: A canvas drawn at half size covers half as many client pixels. To undo a scale, divide by it.
    symptom: The error grows with the distance from the top left.
  inset-before-scale:
    name: The inset is removed too early
    why: The border is scaled along with the picture, and `inset` is its unscaled width. Undo the scale first.
    symptom: Picks are a few pixels off, but only on a canvas with both a border and a scale.
  inset-miscounted:
    name: The inset is added, or taken off twice
    why: One inset lies between the corner and the picture. Drawing added it, so take it off once.
    symptom: Picks are a few pixels off, by more as the border gets thicker.
  scale-before-corner:
    name: The scale is undone before the corner
    why: The scale applies to the distance from the corner. Find that distance first, and divide the whole of it.
    symptom: On a scaled canvas, picks are off by more the farther it is from the top left of the window.
  one-scale-for-both:
    name: y is divided by the scale of x
    why: CSS can scale a canvas more one way than the other. Each axis has its own scale.
    symptom: Picks are too high or too low on a canvas that is stretched.
  clamped:
    name: A position on the border is pushed into the picture
    praise: Inside the picture you are right.
    why: The border lies outside it, and a negative position is how the caller can tell.
    symptom: A click on the border picks what is at the edge of the picture.
  rounded:
    name: The position is rounded
    why: A pointer can be anywhere inside a pixel. Keep the fraction.
    symptom: On a scaled canvas, the pick moves in small jerks.
  corner-added:
    name: The corner is added
    why: The pointer is measured from the window, so its position already includes the corner. Take that part away.
    symptom: Picks are off by twice the canvas's distance from the window's corner.
  x-for-y:
    name: y uses a number that belongs to x
    praise: Your x is right.
    why: Look for a `left` or an `.x` that was copied into the line for y.
    symptom: Picks are in the right column, but too high or too low.
