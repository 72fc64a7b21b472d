mesh-bvh:
  geometry:
    { means: 'A mesh’s shape: its triangles and their corners.', everyday: true, printed: false }
