title: Walk the grid
task: Return the cells that the ray passes over or under, in order, each as `{ row, column }`. Start with the cell under its origin, which is always within the grid. Stop when it leaves the grid's borders. `columns` and `rows` count vertices. The first one is at x = z = 0, and the rows follow one another along +z. No ray here starts on a line or passes through a corner.
space: object
values:
  Math.floor(origin.x / spacing): The first cell’s column
  Math.floor(origin.z / spacing): The first cell’s row
  tx: The t at which the ray leaves a column
  tz: The t at which it leaves a row
hints:
  - The walk sees the ray from above, so only x and z matter. The column comes from x, and the row from z.
  - In each cell, find the t of the next column line and of the next row line. Step over the one that comes first.
  - Which line comes next, and which way you step, both depend on the sign of the direction.
  - Where the direction is 0, no line ever comes. A vertical ray stays in one cell, so your loop needs another way to end.
mistakes:
  always-forwards:
    name: Every step goes forwards
    why: Where the direction is negative, the next cell has a lower number.
    symptom: Picking works only while the camera looks one way.
  always-far-line:
    name: The ray always leaves by the right or bottom line
    why: Going backwards along an axis, that line is behind the ray. It leaves by the line on the other side of the cell.
    symptom: From some directions, the pick falls through the ground.
  negative-gap:
    name: t falls from one line to the next
    why: From one line to the next, t always grows. That holds where the direction is negative too.
    symptom: From some directions, the walk runs straight along one row or column.
  start-left-out:
    name: The first cell is left out
    why: The ray can hit the ground in the cell where it starts. Note each cell before you step out of it.
    symptom: The ground right under the camera cannot be picked.
  past-the-border:
    name: The walk goes past the border
    why: '`columns` and `rows` count vertices, and there is one cell fewer each way. Check that a cell exists before you add it.'
    symptom: The picker reads heights that do not exist.
  spacing-ignored:
    name: The spacing is ignored
    why: The origin's x and z are lengths, while rows and columns count cells. Both the first cell and the places of the lines depend on the spacing.
    symptom: Picking works only when the spacing is 1.
  both-axes:
    name: Row and column step at once
    why: The ray crosses one line at a time, so the next cell shares a side with this one. Only the line that comes first is crossed.
    symptom: The walk runs off diagonally, whatever the ray does.
  zero-direction:
    name: The walk moves along an axis where the ray does not
    why: Where the direction is 0, the ray never reaches a line. If both x and z are 0, it stays in its first cell.
    symptom: A view from straight above picks the wrong place.
  rows-for-columns:
    name: Rows and columns are swapped
    why: x decides the column, and z the row.
    symptom: The walk is mirrored about the map's diagonal.
  rounded-to-nearest:
    name: The first cell is rounded to the nearest
    why: That finds the nearest vertex. A cell is named after its top left corner, so round down.
    symptom: The ground right under the camera is often skipped.
  stops-short:
    name: The last row and column are left out
    why: A row of N vertices has the cells 0 to N − 2. That last one counts too.
    symptom: The ground along two borders cannot be picked.
  y-for-z:
    name: The rows are taken from y
    why: y is the height. The grid lies on the floor, so its rows follow z.
    symptom: The walk turns as the camera looks up or down.
  one-limit-for-both:
    name: The row is limited by the number of columns
    why: The grid need not be square. The last row of cells follows from `rows`.
    symptom: Picking works only on a square map.
