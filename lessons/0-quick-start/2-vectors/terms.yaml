arrows:
  point: { means: 'A place, given by its coordinates.', everyday: true, printed: false }
  vector: { means: 'A move: how far to go along each axis.', everyday: true, printed: false }
length:
  direction:
    { means: 'A vector that says which way, and has no place.', everyday: true, printed: false }
  normalising: { means: 'Dividing a vector by its length, to make that 1.', printed: false }
  unit vector: { means: A vector of length 1., printed: false }
dot:
  dot product: Both lengths times the cosine of the angle between.
angle:
  cosine:
    means: How far a unit arrow reaches along a line, when it is at a given angle to that line.
    printed: false
brackets:
  distributive: { means: Giving the same result on a sum as on its parts added up., printed: false }
plane:
  normal: A vector at right angles to a surface.
  signed distance:
    means: A distance from a surface that is positive on the side its normal points to, and negative on the other.
    printed: false
cross:
  cross product: A vector at right angles to two others.
