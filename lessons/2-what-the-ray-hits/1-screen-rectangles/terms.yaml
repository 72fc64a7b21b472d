rectangle:
  bounding rectangle: The smallest upright one around a shape.
false-hits:
  false hit: { means: A pick of a model that is not under the pointer., printed: false }
refine:
  mesh:
    means: A model’s list of triangles.
    everyday: true
slivers:
  sliver: A long, thin triangle.
