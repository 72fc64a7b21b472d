weights:
  barycentric coordinates: 'The corners’ weights: $1 - u - v$, $u$, $v$.'
solve:
  determinant: What the triangle test divides by. It is 0 if parallel.
moller-trumbore:
  Möller-Trumbore: A triangle test that finds $t$, $u$ and $v$ at once.
sides:
  back face: A triangle seen from behind.
  material:
    means: Says how a model is drawn.
    everyday: true
  front:
    means: The side from which a triangle’s corners run anticlockwise.
    everyday: true
texture:
  texture coordinates: Where a vertex lies in an image.
