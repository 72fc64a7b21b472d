title: The hit rectangle
task: "`triangles` are already projected, so their corners are pixels. Return the bounding rectangle of the first one whose rectangle holds `pixel`, or `null` if none does. A pixel on the rectangle's edge counts. The figure frames your answer in red."
space: screen
values:
  min: A rectangle’s top left corner
  max: Its bottom right corner
hints:
  - '`Math.min` and `Math.max` can take three numbers at once. Find the range of x and the range of y separately.'
  - All four comparisons must hold, and you can return as soon as they do for one rectangle.
mistakes:
  last-not-first:
    name: It returns the last rectangle that holds the pixel
    why: Your loop goes on after a hit, so a later one replaces it.
    symptom: The model that comes last in the list always wins.
  only-the-first-triangle:
    name: Only the first triangle is tried
    why: You give up as soon as one rectangle fails. It is a miss only when all of them have.
    symptom: Only one small part of a model can be picked.
  one-axis:
    name: You accept a pixel that is in range on only one axis
    why: The pixel must be in range for both x and y.
    symptom: A model is picked from anywhere in its row or column.
  edges-excluded:
    name: A pixel on the rectangle's edge is refused
    praise: Everything else is right.
    why: Your comparisons leave out the case in which two numbers are equal.
    symptom: Now and then a click exactly on an edge does nothing.
  min-starts-at-zero:
    name: The rectangle always reaches the corner of the canvas
    why: Your smallest x and y start at 0, and no pixel on the canvas is smaller than that.
    symptom: Anything above and to the left of a model picks it.
  chained-comparison:
    name: Two comparisons are chained
    why: JavaScript reads `a <= x <= b` as `(a <= x) <= b`. That compares true or false with b. Write two comparisons, and join them with `&&`.
    symptom: A click anywhere picks the first model.
