rectangle:
  bounding rectangle: The smallest upright one around a shape.
refine:
  mesh:
    means: A model’s list of triangles.
    everyday: true
  sliver: A long, thin triangle.
