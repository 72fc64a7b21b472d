title: Pixel to NDC
task: "Return the NDC of `pixel` on a canvas of this `size`. The pixel is a continuous position: (0, 0) is the canvas's top left corner."
values:
  (2 * pixel.x) / size.width: How far across the pixel is, on a scale from 0 to 2
  (2 * pixel.y) / size.height: How far down it is, on a scale from 0 to 2
hints:
  - 'Start with the fraction of the way across: 0 at the left edge, and 1 at the right.'
  - NDC is twice as wide as that, and starts at −1.
  - Check the top left corner. It must give (−1, 1).
mistakes:
  no-flip:
    name: y is not flipped
    why: Pixels count down from the top, and NDC counts up. Your top edge is at −1, where it should be at +1.
    symptom: The pick is mirrored about the middle row, and right only on that row.
  range-0-to-1:
    name: The range is 0 to 1
    why: You have the fraction of the way across. NDC is twice as wide, with 0 in the middle.
    symptom: Every pick lands in one quarter of the picture.
  half-range:
    name: The range is half as wide as it should be
    praise: Your centre is right.
    why: Your edges are at ±0.5. In NDC they are at ±1.
    symptom: The pick is right at the centre, and lags halfway behind elsewhere.
  sizes-swapped:
    name: Width and height are mixed up
    why: x is measured against how wide the canvas is, and y against how high.
    symptom: Picking works on a square canvas only.
  size-minus-one:
    name: It divides by one pixel too few
    why: The last column is number width − 1, but it ends at the full width. A position runs from edge to edge.
    symptom: The pick is up to a pixel off, most at the bottom right.
  half-pixel-added:
    name: Half a pixel is added
    why: That finds the centre of a numbered column, but `pixel` is already an exact position.
    symptom: The pick is half a pixel off everywhere.
  flip-without-offset:
    name: The flip misses a part of y
    why: You changed the sign of the fraction, but not of the 1 beside it. So your y runs from −1 at the top to −3 at the bottom.
    symptom: The pick is always below the picture.
  not-doubled:
    name: The fraction is not doubled
    praise: Your top left corner is right.
    why: Your bottom right corner is at (0, 0). NDC is 2 wide.
    symptom: Every pick lands in the top left quarter.
  x-flipped:
    name: x is flipped too
    why: Pixels and NDC both count to the right. Only y changes direction.
    symptom: The pick is mirrored about the middle column.
  not-undone:
    name: This is the viewport transform itself
    why: That formula takes NDC to a pixel. You have the pixel, so solve it backwards.
    symptom: Nothing is ever hit, and the NDC is in the thousands.
  doubled-too-late:
    name: The 1 is doubled too
    why: Your range is 2 wide, but 0 is at its edge. Double only the fraction, and not the 1 beside it.
    symptom: Every pick lands half a picture too high, and may be as far to the left.
  not-centred:
    name: 0 is not in the middle
    why: Your range is 2 wide, but it starts at 0. In NDC the left edge is at −1, and the top at 1.
    symptom: Every pick lands half a picture too far to the right.
  still-in-pixels:
    name: The result is still in pixels
    praise: Your centre and your directions are right.
    why: NDC has its edges at ±1, whatever the size of the canvas.
    symptom: Only the very centre picks anything.
  wrong-axis-flipped:
    name: x is flipped in place of y
    why: Pixels and NDC both count to the right. It is up and down that they disagree about.
    symptom: The pick is on the opposite side of the centre.
  x-for-y:
    name: y is made from the pixel's x
    praise: Your x is right.
    why: Look for an `.x` that was copied into the line for y.
    symptom: The pick slides along a diagonal, and ignores moves up and down.
