goal: Students can turn a heightmap into triangles, pick it by walking the cells under the ray, and find its height at any point.
lecture:
  - minutes: 9
    do: Paint on the grey image, and watch the ground change. Then change one byte of the small grid, and derive its index and its vertex from its row and column.
    show: [heightmaps/paint, heightmaps/entries, heightmaps/vertices, heightmaps/cells]
  - minutes: 7
    do: Cut a cell in two, follow its arrows, and take a show of hands on what is drawn from above. Then choose "Last two swapped", whose winding makes the triangles face up.
    show: [heightmaps/diagonal, heightmaps/triangles]
  - minutes: 6
    do: Count the 512 triangle tests that one click costs. Take a show of hands on how many cells a ray can cross, and conclude that only those need testing.
    show: [picking-terrain/every-triangle, picking-terrain/shadow]
  - minutes: 10
    do: Find the first cell and the two lines ahead. Then advance "Cells walked", and have the class name each next cell from the two values of t.
    show: [picking-terrain/first-cell, picking-terrain/lines, picking-terrain/walk]
  - minutes: 8
    do: Go from large blocks to small, showing that one missed box skips all its cells. Then sculpt a hill, and count how few blocks must be measured again.
    show: [picking-terrain/blocks, picking-terrain/levels, picking-terrain/update]
  - minutes: 10
    do: Derive the height inside one triangle, and take a show of hands on the other diagonal. Finish by sending the unit over a hill, which takes only one pick.
    show: [picking-terrain/in-cell, picking-terrain/height, picking-terrain/unit]
misconceptions:
  - belief: A row of N vertices has N cells.
    answer: Cells are the gaps between vertices, so a row has one cell fewer, and its width is (N − 1) × spacing.
    show: heightmaps/cells
  - belief: The ray always leaves a cell by its right or bottom line.
    answer: That holds only towards +x and +z. Where the direction is negative, the ray leaves by the opposite line, and the index falls.
    show: picking-terrain/lines
  - belief: The height inside a cell is a blend of all four corners.
    answer: The ground is drawn as two flat triangles, so only three corners count. Bilinear interpolation gives a curved surface that is not drawn.
    show: picking-terrain/height
reading: Students read about normals, texture coordinates, diffuse light and 16-bit heightmaps, and run the three.js program that closes each lesson.
