instances:
  instance:
    means: One drawn copy of a mesh, with a matrix of its own.
    everyday: true
morph:
  morph target: An offset for each vertex, added by a weight.
  rest pose:
    {
      means: 'The shape in which a model’s vertices are stored, before any morph or bone moves them.',
      printed: false,
    }
skinning:
  skinning: Moving each vertex by a blend of its bones’ matrices.
sprites:
  sprite: An image that stays parallel to the camera’s picture.
points:
  closest approach: Where a ray comes nearest to a point or a line.
threshold:
  threshold: How near a ray must pass to hit a point or a line.
