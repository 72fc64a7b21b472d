normals:
  tangent: { means: A direction that runs along a surface., everyday: true, printed: false }
transpose:
  transpose: A matrix with its rows and columns swapped.
inverse-transpose:
  inverse transpose:
    means: 'The transpose of $M^{-1}$, which takes a normal from object space to world space.'
    printed: false
hit-normal:
  normal matrix:
    means: 'three.js’s name for an inverse transpose, kept as a 3 × 3 matrix.'
    printed: false
