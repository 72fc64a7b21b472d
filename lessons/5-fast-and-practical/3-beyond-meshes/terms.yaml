instances:
  instance:
    means: One drawn copy of a mesh, with a matrix of its own.
    everyday: true
poses:
  morph target: An offset for each vertex, added by a weight.
  skinning: Moving each vertex by a blend of its bones’ matrices.
sprites:
  sprite: An image that stays parallel to the camera’s picture.
points:
  closest approach: Where a ray comes nearest to a point or a line.
  threshold: How near a ray must pass to hit a point or a line.
