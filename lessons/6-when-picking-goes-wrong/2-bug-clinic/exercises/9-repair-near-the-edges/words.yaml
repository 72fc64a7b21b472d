title: It is a little off near the edges
task: This should return the pointer's NDC. `rect` is the canvas's bounding rectangle. `inset` is its border plus its padding, the same on all four sides.
values:
  x: The pointer’s x, from the picture’s left edge
  y: The pointer’s y, from the picture’s top edge
  width: The picture’s width
  height: The picture’s height
hints:
  - Sketch the rectangle, with the picture inside it.
  - Both the corner and the size differ. How many insets fit into the width?
mistakes:
  border-included:
    name: The border is counted as picture
    why: The bounding rectangle includes the border and the padding. The picture starts farther in, and is smaller. At the centre, the two errors cancel.
    symptom: Since the page was restyled, picks are a little off near the edges. The centre is right.
  size-not-shrunk:
    name: The size still includes the border
    praise: The corner is now right.
    why: The picture is also smaller than the rectangle.
    symptom: Picks are right at the top left, and fall short at the bottom right.
  corner-not-moved:
    name: The corner is still the outer one
    praise: The size is now right.
    why: The picture also starts farther in.
    symptom: Every pick is a little to the right and below.
  one-side-only:
    name: Only one border is taken from the size
    why: There is a border on the far side too.
    symptom: Picks fall a little short at the bottom right.
