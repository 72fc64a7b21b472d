title: The height at a point
task: Return the height of the terrain's mesh at `x`, `z`. The first vertex is at x = z = 0, and the rows follow one another along +z. The point is within the borders, or on one. `samples` holds the entries row by row. Each cell's diagonal joins top right to bottom left.
values:
  across: How many cells across the point is
  down: How many cells down it is
  u: How far across its own cell it is
  v: How far down that cell it is
  height: The height before it is scaled
hints:
  - Find the cell first. Then find the fractions u across it and v down it.
  - The diagonal is where u + v is 1. Use only the three corners of the triangle that holds the point.
  - Try your formula at each corner of the cell. It must give that corner's entry.
  - A point on the right or bottom border belongs to the last cell before it.
mistakes:
  wrong-diagonal:
    name: The cell is cut along the other diagonal
    why: Your triangles share top left and bottom right. The mesh's share top right and bottom left. The two surfaces agree only on the cell's edges.
    symptom: Units float or sink in the middle of a cell.
  bilinear:
    name: All four corners are blended
    why: That is bilinear interpolation, which gives a curved surface. The mesh is made of flat triangles, so only three corners count at any point.
    symptom: Units float over valleys and sink into ridges.
  nearest-vertex:
    name: The height is one vertex's
    why: Between the vertices the ground slopes. Start at a corner of the triangle that holds the point, and climb along its two edges.
    symptom: Units climb a slope in jumps.
  one-triangle:
    name: The same triangle is used for the whole cell
    why: Past the diagonal, the point is over the other triangle. That has a different corner, and a different slope.
    symptom: Units leave the ground in half of each cell.
  wrong-side:
    name: The wrong triangle is chosen
    why: The diagonal runs from top right to bottom left. Points near the top left corner have both a small u and a small v.
    symptom: The height jumps as a unit passes from cell to cell.
  fractions-swapped:
    name: Past the diagonal, u and v are swapped
    why: Measure from the bottom right corner. Going back across leads to the bottom left, and going back up leads to the top right.
    symptom: The height jumps as a unit crosses a diagonal.
  rows-for-columns:
    name: Rows and columns are mixed up
    why: x decides the column, and z the row. The entries go row by row, and a row has one entry for each column.
    symptom: Units follow hills that are somewhere else.
  spacing-ignored:
    name: The spacing is ignored
    why: '`x` and `z` are lengths. The row, the column and both fractions are measured in cells, and a cell need not be 1 long.'
    symptom: The heights are right only when the spacing is 1.
  height-scale-ignored:
    name: The height scale is ignored
    why: You return a blend of the entries, which becomes a height only when it is multiplied by the height scale.
    symptom: Units hover far above the ground, or walk under it.
  far-border:
    name: A point on the border reads past the samples
    why: On the right and bottom borders, rounding down finds a cell that does not exist. Its missing corners give NaN, even when they are multiplied by 0.
    symptom: A unit vanishes when it reaches the border.
  rounded-to-nearest:
    name: The row and the column are rounded to the nearest
    why: That finds the nearest vertex. A cell is named after its top left corner, so round down.
    symptom: The height jumps in the middle of each cell.
  not-from-d:
    name: Past the diagonal, u and v still count from the top left
    why: 'From the bottom right corner, the way back is what is left of each: 1 − u and 1 − v.'
    symptom: The height jumps as a unit crosses a diagonal.
  fraction-wraps:
    name: On the far border, the fraction falls back to 0
    praise: Everything else is right.
    why: There the point is at the far side of the last cell, so its fraction is 1. Measure it from the cell that you chose.
    symptom: A unit jumps as it reaches the border.
  one-limit-for-both:
    name: The row is limited by the number of columns
    why: The grid need not be square. The last row of cells follows from `rows`.
    symptom: Heights are right only on a square map.
