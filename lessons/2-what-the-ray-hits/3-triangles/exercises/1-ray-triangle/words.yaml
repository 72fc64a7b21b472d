title: Möller-Trumbore
task: Return `{ t, u, v }` where the ray hits the triangle, or `null`. `u` is the weight of `b`, and `v` is the weight of `c`. Both sides count, and so do edges. t must be 0 or more. The direction may have any length, and some of the triangles are tiny.
space: world
values:
  e1: The edge from a to b
  e2: The edge from a to c
  det: The determinant
  toOrigin: From a to the ray’s origin
  u: The weight of b
  v: The weight of c
  t: How far along the ray the plane is
hints:
  - Work out e₁, e₂, n₂, det, o − a and n₁, in that order. The steps “One equation, three unknowns” and “The Möller-Trumbore test” define them.
  - 'The order in a cross product matters: n₂ is d × e₂, and n₁ is (o − a) × e₁. Only n₂ uses d.'
  - 'There are five ways to miss: one for det, three for the weights, and one for t.'
mistakes:
  no-sum-test:
    name: The third edge is not tested
    why: u and v can each be fine while the weight of a is negative. That point is beyond the edge from b to c.
    symptom: The triangle picks as a parallelogram.
  weights-swapped:
    name: The weights belong to the wrong corners
    praise: The hits and t are right.
    why: u must be the weight of b, and v the weight of c.
    symptom: Picking works, but painting lands in the wrong part of the triangle.
  hits-behind:
    name: It hits triangles behind the origin
    why: The formulas solve for the whole line. A ray is only the part with t of 0 or more.
    symptom: Things behind the camera are picked.
  fixed-epsilon:
    name: Tiny triangles are missed
    why: The determinant shrinks with the triangle's area, so a fixed tolerance takes a small triangle for a parallel one.
    symptom: Fine detail, or a model in large units, cannot be picked.
  front-only:
    name: Only the front is hit
    why: From the back, the determinant is negative. That is still a hit here.
    symptom: A flat model can be picked from one side only.
  edges-excluded:
    name: A hit on an edge is refused
    praise: Everything else is right.
    why: On an edge, a weight is exactly 0. If both neighbours refuse that, the mesh has a crack.
    symptom: A click on the centre of a box's face goes through it.
  parallel-not-checked:
    name: A parallel ray is taken for a hit
    praise: Everything else is right.
    why: When the ray runs along the plane, or the triangle has no area, you divide by 0. Every comparison with NaN is false, so none of your tests rejects it.
    symptom: A triangle seen edge-on gives a hit at NaN.
  vector-reversed:
    name: One of o − a, n₁ and n₂ points the wrong way
    why: Swapping the two sides of a subtraction, or of a cross product, reverses the result. Check the order in all three.
    symptom: Nothing in front of the camera can be picked.
  negative-weights:
    name: A negative u or v is accepted
    why: Each of the three edges needs a test. Past the two edges that meet at a, u or v is below 0.
    symptom: The triangle is picked from far outside two of its edges.
  normalised:
    name: The direction is normalised
    why: That changes the unit of t. In object space, t is the world's distance only if the direction is left as it is.
    symptom: A scaled model is picked in front of a nearer one.
