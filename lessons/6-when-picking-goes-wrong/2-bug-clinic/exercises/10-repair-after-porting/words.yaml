title: It falls short sideways
task: This should return the ray's direction in view space, of any length. `fov` is the vertical field of view, in degrees.
values:
  aspect: The aspect ratio
  h: Half the picture’s height, one unit ahead
hints:
  - Only x is wrong. Which number does x use that y does not?
  - Log the aspect of a canvas of 600 × 400.
mistakes:
  whole-aspect:
    name: The aspect has lost its fraction
    why: Dividing one integer by another drops the fraction in C, and `| 0` does the same here. The rays then fan out over a narrower picture than the one that is drawn. An aspect that is not updated after a resize skews them in the same way.
    symptom: Picks fall short to the left and right. At a few canvas sizes, they are perfect.
  aspect-rounded:
    name: The aspect is still a whole number
    why: Rounding another way only moves the error. Keep the fraction.
    symptom: Picks overshoot sideways at some sizes, and fall short at others.
  aspect-dropped:
    name: The aspect is left out
    why: The field of view gives the height of the picture. Its width needs the aspect as well.
    symptom: Picking is right only on a square canvas.
  aspect-inverted:
    name: The aspect is upside down
    why: It is width over height, so a wide canvas has an aspect above 1.
    symptom: On a wide canvas, picks crowd towards the middle column.
