title: It misses on a laptop
task: This should return the pointer's NDC on any display. `canvas` holds the element's properties `canvas.width` and `canvas.height`.
values:
  x: The pointer’s x, from the canvas’s left edge
  y: The pointer’s y, from the canvas’s top edge
hints:
  - The still point is the corner, so the subtraction is right. Look at the division.
  - In which kind of pixel is `x`? In which kind is `canvas.width`?
mistakes:
  buffer-size:
    name: CSS pixels are divided by buffer pixels
    why: Events count CSS pixels, but a canvas's width and height count buffer pixels. Their quotient is too small by the pixel ratio.
    symptom: Picking is right on an office monitor. On a laptop or a phone, it is right only at the top left.
  ratio-fixed:
    name: The ratio is taken to be 2
    why: That repairs one display and breaks the rest. Ratios of 1, 1.25 and 3 are all common.
    symptom: Picking is right on one machine only.
  repaired-twice:
    name: It is repaired twice
    why: Either turn the position into buffer pixels, or divide by the size in CSS pixels. Doing both overshoots.
    symptom: Picks run away from the top left.
  corner-not-scaled:
    name: The position is scaled, but not the corner
    why: The corner is in CSS pixels too. Subtract it before you change units.
    symptom: Every pick is off by the same amount, on sharp displays only.
  ratio-backwards:
    name: The ratio is applied backwards
    why: The buffer already has more pixels than the CSS size. Multiplying its size by the ratio, or dividing the position by it, widens the gap.
    symptom: Picks crowd even closer to the top left.
