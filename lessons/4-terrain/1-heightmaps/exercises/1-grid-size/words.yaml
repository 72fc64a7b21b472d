title: The size of a grid
task: A grid has `columns` vertices along x and `rows` vertices along z, `spacing` apart. Return its `width` along x and its `depth` along z. Also return how many `cells`, `vertices` and `triangles` it has.
values:
  columns - 1: The cells in one row
  rows - 1: The cells in one column
hints:
  - Draw a grid of 3 columns and 2 rows, and count.
  - A fence with five posts has four gaps.
mistakes:
  cell-for-each-vertex:
    name: There is a cell for every vertex
    why: '`columns` and `rows` count vertices. Cells lie between them, so the last column and the last row start none.'
    symptom: Stray triangles stretch from one border to the other.
  vertices-miscounted:
    name: The vertices are counted from the cells
    why: There is one vertex for each entry of the heightmap. Neighbouring cells share their corners, and `columns` and `rows` already count vertices.
    symptom: The mesh's list of vertices does not match the file.
  one-cell-too-wide:
    name: The grid is one cell too wide and too deep
    why: The first vertex is at 0. The width is made of the gaps between the vertices, not of the vertices.
    symptom: Units walk off the far borders, and tiles of terrain have gaps between them.
  one-triangle:
    name: Each cell has only one triangle
    why: A cell has four corners. Its diagonal cuts it into triangles.
    symptom: Half of the terrain is missing.
  width-for-depth:
    name: Width and depth are swapped
    why: The width is along x. Going that way, you pass from one column to the next.
    symptom: Square maps work, and no others.
  spacing-ignored:
    name: The spacing is ignored
    why: Your width and depth count cells. They should be lengths, and a cell need not be 1 long.
    symptom: The borders are right only when the spacing is 1.
