title: Triangles for a grid
task: Return a grid's triangles, each as a list `[a, b, c]` of vertex indices. The vertices are numbered row by row, with `columns` in each row. The rows follow one another along +z if `rowDirection` is 1, and along −z if it is −1. Cut each cell from top right to bottom left, where top means towards row 0, whichever way the rows run. Every triangle must face up.
remark: The triangles may come in any order, and each may start at any of its corners.
values:
  topLeft: The index of a cell’s top left vertex
  bottomLeft: The index of the vertex below it, in the next row
hints:
  - Loop over the cells. Find the index of the top left corner, and the other three from that.
  - Make it work for one `rowDirection` first. The other is its mirror image.
  - Swapping two corners turns a triangle over.
mistakes:
  winding-reversed:
    name: Every triangle faces down
    why: Seen from above, your corners run clockwise. Draw one cell with x to the right and +z towards you, and follow its corners.
    symptom: The terrain can be seen only from below.
  direction-ignored:
    name: The direction of the rows is ignored
    why: Rows that run the other way make a mirror image, and a mirror turns anticlockwise into clockwise. One order of corners cannot serve both.
    symptom: The terrain vanishes when its rows are laid the other way.
  one-reversed:
    name: One of each cell's triangles faces down
    why: Both must run anticlockwise from above. Then they go along their shared diagonal in opposite directions.
    symptom: Every other triangle is a hole.
  cell-for-each-vertex:
    name: The loops run over vertices, not cells
    why: A cell needs a column to its right and a row below it. The last column and the last row start no cell.
    symptom: Stray triangles stretch from one border to the other.
  row-length:
    name: A row has the wrong length
    why: Going down one row skips all the vertices of a row. That is not the number of its cells, nor the number of rows.
    symptom: The triangles slant further with every row.
  other-diagonal:
    name: The cells are cut along the other diagonal
    why: Your diagonal joins top left to bottom right. That makes a mesh too, but its surface is not the same as ours.
    symptom: Units float or sink in the middle of a cell.
  one-triangle:
    name: Each cell has only one triangle
    why: There is a triangle on each side of the diagonal.
    symptom: Half of the terrain is missing.
  flat-list:
    name: The indices are in one flat list
    why: A graphics card takes them that way. Here, give each triangle a list of its own, with three indices in it.
    symptom: Code that expects a triangle gets one number.
  column-by-column:
    name: The vertices are numbered column by column
    why: They go row by row. So the vertex to the right is the next one, and the vertex below is a whole row further on.
    symptom: The triangles join vertices that are far apart.
