title: Keep a cursor
task: 'The pointer is locked, and has reported one `movement`. Return where `cursor` is now, unrounded. It must stay on the canvas: x from 0 to `size.width`, and y from 0 to `size.height`.'
values:
  cursor.x + movement.x: The new x, before it is kept on the canvas
  cursor.y + movement.y: The new y, before it is kept on the canvas
hints:
  - Add first, then clamp. Movements count down, just as pixels do.
  - '`Math.max` keeps a number above a limit, and `Math.min` keeps it below one.'
mistakes:
  no-clamp:
    name: The cursor can leave the canvas
    praise: The sum is right.
    why: Nothing stops the cursor at the edges. A locked pointer can move for ever.
    symptom: The cursor vanishes, and takes a long time to come back.
  half-clamped:
    name: Only two edges stop it
    why: Each of x and y needs a lower limit and an upper one.
    symptom: The cursor escapes at two of the four edges.
  movement-as-position:
    name: The movement is taken for a position
    why: A movement says how far the hand went since the last event. It means nothing without the place it started from.
    symptom: The cursor jitters in the top left corner.
  y-reversed:
    name: y moves the wrong way
    why: Movements and pixels both count down the screen. Nothing is flipped until NDC.
    symptom: The cursor goes up when the hand goes down.
  size-minus-one:
    name: It stops one pixel short
    why: The cursor is a position, not a column number. The right edge is at the full width, and the bottom at the full height.
    symptom: The last row and column cannot quite be reached.
  limits-swapped:
    name: The two limits are the wrong way round
    why: '`Math.max` sets the lower limit, and `Math.min` sets the upper one.'
    symptom: The cursor is stuck in a corner.
  width-for-height:
    name: y is clamped to the width
    why: The bottom edge is at the canvas's height.
    symptom: The cursor escapes at the bottom of a wide canvas.
  movement-dropped:
    name: A movement past the edge is ignored
    why: Your cursor stays where it was. It should go as far as the edge, and stop there.
    symptom: A fast cursor stops well short of the edge.
  one-axis-at-a-time:
    name: When x is clamped, y is not
    why: Near a corner, one movement can cross two edges. Look for an `else` between the tests of x and y.
    symptom: The cursor escapes at the corners.
  movement-subtracted:
    name: The movement is subtracted
    why: A movement is the new position minus the old one, so it already points the way that the cursor should go.
    symptom: The cursor goes the opposite way to the hand.
  movement-clamped:
    name: The movement is clamped, not the cursor
    why: A movement to the left or upwards is negative, and that is fine. It is the new position that must stay on the canvas.
    symptom: The cursor only ever goes right and down.
  x-for-y:
    name: y uses a number that belongs to x
    praise: Your x is right.
    why: Look for an `.x` that was copied into the line for y.
    symptom: The cursor moves up and down when the hand goes sideways.
  rounded:
    name: The position is rounded
    why: A slow hand reports less than a pixel at a time. Rounding would lose every one of those movements.
    symptom: The cursor sticks when the hand moves slowly.
