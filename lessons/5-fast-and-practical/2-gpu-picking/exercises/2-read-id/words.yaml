title: Read the id
task: 'Return the id under `pixel`, which is in CSS pixels on a canvas of this `size`. The `buffer` covers the canvas, but has its own `width` and `height`. Its `bytes` are as WebGL gives them: four for each pixel, and the bottom row first.'
values:
  column: The buffer’s column
  fromTop: The buffer’s row, counted from the top
  row: That row, counted from the bottom
  first: The place of the pixel’s first byte
hints:
  - Scale x by the ratio of the two widths, and y by the ratio of the heights. Round both down.
  - Flip the row, and find the index of its red byte. Green and blue follow it.
mistakes:
  no-flip:
    name: The row is not flipped
    why: The pointer's y counts down from the top. The buffer starts with its bottom row.
    symptom: The pick is mirrored about the middle row.
  flip-off-by-one:
    name: The flip is one row too high
    why: Try y = 0. Rows count from 0, so there is no row with the number `height`.
    symptom: The pick is one pixel too high, and the top row picks nothing.
  not-scaled:
    name: CSS pixels are used as buffer pixels
    why: That works only while the buffer and the canvas have the same size. Scale first.
    symptom: On a dense screen, the pick is right only in one corner.
  rounded-to-nearest:
    name: It rounds to the nearest
    why: Column 2 reaches from 2 up to 3, so 2.75 is still in it. Round down.
    symptom: Near an outline, the neighbour is picked.
  alpha-forgotten:
    name: A pixel is not counted as four bytes
    why: The id uses three, but each pixel has an alpha byte too. That goes for the rows below, and for the columns to the left.
    symptom: Ids are nonsense everywhere but in the bottom left corner.
  wrong-digits:
    name: The bytes are put together wrongly
    praise: The pixel is right.
    why: The bytes are digits in base 256, and red is the highest.
    symptom: The id names no model, or the wrong one once there are many.
  rounded-first:
    name: It rounds before it scales
    why: A CSS pixel may cover several buffer pixels, and its fraction says which. Scale first.
    symptom: On a dense screen, every second row and column can never be picked.
  not-rounded:
    name: The column and the row are not rounded
    why: An index with a fraction finds no byte. Round each of them down, before you flip the row.
    symptom: The id is NaN or 0 almost everywhere.
  flipped-before-rounding:
    name: The row is flipped before it is rounded
    why: Try y = 0.5. It lies in the top row, and yours gives the one below. Round down first.
    symptom: The pick is one pixel too low, and the bottom row picks nothing.
  wrong-row-length:
    name: A row has the wrong length
    why: "To skip a row, skip as many pixels as the buffer is wide: not its height, and not the canvas's width."
    symptom: Only the bottom row is picked rightly.
  scaled-backwards:
    name: The ratio is upside down
    why: Try the canvas's right edge. It must give the buffer's width.
    symptom: On a dense screen, the pick slides towards the top left.
  flipped-in-canvas:
    name: The row is flipped with the canvas's height
    why: After scaling, the row is one of the buffer's. So count back from the buffer's height.
    symptom: On a dense screen, the pick is far too low, or finds nothing.
  sum-before-shift:
    name: The sum is done before the shift
    praise: The pixel is right.
    why: '`+` acts before `<<`, so a byte is added to the number of places. Brackets settle the order.'
    symptom: The id is huge, negative or 0, and names no model.
  caret-for-power:
    name: A caret is used for a power
    praise: The pixel is right.
    why: In JavaScript `^` is exclusive or, which flips bits. It does not raise to a power.
    symptom: The id names no model, or the wrong one.
  logical-or:
    name: Only one byte is kept
    praise: The pixel is right.
    why: Green and blue are lost. If you join them with `||`, note that it chooses the first value that is not 0, and drops the rest.
    symptom: Only one byte of the id comes back.
  channels-shifted:
    name: It reads green, blue and alpha
    praise: The pixel is right.
    why: The red byte is at the index itself, not one after it.
    symptom: Every id ends in 255, and names no model.
  row-not-multiplied:
    name: The rows below are not skipped
    why: The list holds one whole row after another. Each row below yours puts a full width of pixels before it.
    symptom: Only the bottom row is picked rightly.
  column-by-column:
    name: The buffer is read column by column
    why: It is stored row by row. A step to the right is the next pixel in the list, and a step up skips a whole row.
    symptom: The pick is scrambled, and right only in the bottom left corner.
