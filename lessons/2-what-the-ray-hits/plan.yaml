goal: Students can intersect a ray with a plane, a box and a triangle, and find the nearest hit in a scene.
lecture:
  - minutes: 5
    do: Point just beside a model, and ask why it is picked. Then show the block being picked through the ball, because rectangles ignore depth and a ray does not.
    show: [screen-rectangles/no-ray, screen-rectangles/depth]
  - minutes: 6
    do: Switch "Test the box first" on and off, and compare the counts of triangle tests. Then derive t for a plane, since a box's walls are planes.
    show: [spheres-and-boxes/bounds, spheres-and-boxes/plane]
  - minutes: 8
    do: Find where the ray enters and leaves one slab, then show all three. Slide the pointer off the box, and point out that the bars no longer share any t.
    show: [spheres-and-boxes/slab, spheres-and-boxes/overlap]
  - minutes: 7
    do: Point around the triangle to introduce barycentric coordinates. Take a show of hands on checking u and v separately, and conclude that no weight may be negative.
    show: [triangles/weights, triangles/inside]
  - minutes: 11
    do: Write the equation on the board, and show that a cross product removes two unknowns, which leaves u as a ratio of heights. Then state v and t.
    show: [triangles/normal, triangles/solve, triangles/moller-trumbore]
  - minutes: 6
    do: Take a show of hands on testing the sum of three areas for equality. Then show rounding letting rays leak through edges, and switch to the watertight test.
    show: [area-test/fragile, area-test/leaks]
  - minutes: 7
    do: Take a show of hands on stopping at the first hit found, and conclude that the smallest t wins. Finish by having the class name each stage of a pick.
    show: [meshes/nearest, meshes/whole]
misconceptions:
  - belief: The smaller root is always where the ray hits the sphere.
    answer: The roots belong to the whole line. From inside the sphere the smaller one is behind the origin, so the larger is the hit.
    show: spheres-and-boxes/roots
  - belief: A determinant below 0.000001 means that the ray is parallel.
    answer: The determinant shrinks with the triangle's area, so a fixed tolerance loses small triangles. Compare it with 0, or scale the tolerance.
    show: triangles/tiny
  - belief: For the nearest two hits, I can stop once I have found two.
    answer: The order of a mesh's triangles says nothing about distance. Collect every hit and sort by t, and only then cut the list.
    show: meshes/cap
reading: Students read about false hits, spheres, rays parallel to a slab, back faces, texture coordinates, signed areas, the watertight test, repeated hits and shortening the ray.
