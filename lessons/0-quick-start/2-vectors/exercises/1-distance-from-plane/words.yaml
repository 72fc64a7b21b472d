title: How far from a triangle's plane?
task: Return the distance of `point` from the plane in which the triangle `a`, `b`, `c` lies. Make it positive in front of the triangle, where the corners are seen to run anticlockwise, and negative behind. The corners are never in a line. A vector here is a plain object with `x`, `y` and `z`, and the helpers `subtract`, `dot`, `cross` and `normalize` need no import.
space: world
values:
  across: A vector at right angles to the triangle, not yet of length 1
  normal: The triangle's unit normal
  move: The move from the first corner to the point
hints:
  - Find the triangle's normal first, as in "Which way does a triangle face?"
  - Any corner is a point of the plane. How much of the move from there to `point` goes along the normal?
mistakes:
  not-normalised:
    name: The normal does not have length 1
    why: A cross product's length is twice the triangle's area, and the dot product is multiplied by that length.
    symptom: The same point seems farther from a large triangle than from a small one.
  from-the-origin:
    name: The distance is measured from the origin
    why: A point's coordinates are its move from the origin, which need not lie in the plane. The move has to start in the plane.
    symptom: Distances are right only for planes that pass through the origin.
  corners-as-edges:
    name: The cross product is taken of corners
    why: A corner is a place, so its vector comes from the origin and does not run along the triangle. The normal is at right angles to the edges.
    symptom: The normal tilts when the triangle is moved without being turned.
  sign-reversed:
    name: Front and back are swapped
    why: Either the two edges are in the wrong order, which reverses their cross product, or the move runs from the point to the plane.
    symptom: Points in front of a surface are reported as behind it.
  sign-dropped:
    name: The distance is never negative
    why: The sign of the dot product says which side of the plane the point is on, so it has to be kept.
    symptom: A point that has passed through a surface still seems to be in front of it.
