title: The area test
task: Write the triangle test with areas. Return `{ t, u, v, areas }`, or `null` for a miss. `areas` lists the three pieces opposite `a`, `b` and `c`, signed or not. Both sides and edges count, t must be 0 or more, the direction may have any length, and some triangles are tiny. Once it passes, it can replace Möller-Trumbore in your picker.
space: world
values:
  n: The triangle’s normal, twice as long as its area
  t: How far along the ray the plane is
  p: Where the ray meets the plane
  areaA: The signed area opposite a
  areaB: The signed area opposite b
  areaC: The signed area opposite c
  whole: The whole area
hints:
  - First meet the triangle's plane, at t = n · (a − o) / (n · d). It is a miss if that denominator is 0, or if t is negative.
  - 'One small function can measure all three pieces. Keep the corners in their circular order: b c, c a, a b.'
  - With signed areas you need no tolerance. Divide the piece opposite b by the whole area to get u, and the piece opposite c to get v.
mistakes:
  exact-equality:
    name: Rounding decides what is a hit
    why: For points a millionth apart, in the middle of a triangle, you sometimes hit and sometimes miss. That comes of comparing a rounded sum exactly.
    symptom: Clicks inside a triangle miss at random.
  fixed-tolerance:
    name: A tiny triangle is hit from outside
    why: Your tolerance is a fixed number, larger than the whole of this triangle. Scale it by the area, or use signs and need none.
    symptom: Fine detail is picked from beside it.
  not-halved:
    name: The areas are twice too large
    why: The length of a cross product is the area of a parallelogram, and a triangle is only half of that.
    symptom: Picking works, but the reported areas add up to twice the triangle.
  pieces-misnamed:
    name: The pieces belong to the wrong corners
    why: A piece belongs to the corner that it does not touch. So the first lies along the edge from b to c, and u comes from the piece opposite b.
    symptom: Picking works, but painting lands in the wrong part of the triangle.
  hits-behind:
    name: It hits triangles behind the origin
    why: The plane's formula solves for the whole line, but a ray is only the part with t of 0 or more.
    symptom: Things behind the camera are picked.
  fixed-epsilon:
    name: Tiny triangles are missed
    why: The normal shrinks with the triangle's area, and so does its dot product with the direction. So a fixed tolerance mistakes a small triangle for one that is parallel to the ray.
    symptom: Fine detail, or a model in large units, cannot be picked.
  parallel-not-checked:
    name: A parallel ray is taken for a hit
    praise: Everything else is right.
    why: When the ray runs along the plane, or the triangle has no area, you divide by 0. Every comparison with NaN is false, so none of your tests rejects it.
    symptom: A triangle seen edge-on gives a hit at NaN.
  whole-not-halved:
    name: u and v are half of what they should be
    why: The pieces are triangles, but your whole is a parallelogram. The normal's length is twice the triangle's area.
    symptom: Picking works, but painting lands too near corner a.
  normal-not-unit:
    name: The areas are multiplied by the length of the normal
    why: A dot product measures an area only if the normal has length 1.
    symptom: Picking works, but u and v change with the size of the triangle.
  piece-reversed:
    name: One piece has the wrong sign
    why: 'The order in a cross product decides its sign. Go round the triangle one way for all three pieces: b c, c a, a b.'
    symptom: The triangle is picked from beyond one edge, and not from inside.
  never-outside:
    name: Every point of the plane is a hit
    why: A length is never negative, so it cannot show that a piece has turned over. Give the areas signs and test those, or compare their sum with the whole.
    symptom: The triangle is picked from anywhere.
  front-only:
    name: Only the front is hit
    why: From the back, the normal's dot product with the direction is positive. That is still a hit here. Only 0 is a miss.
    symptom: A flat model can be picked from one side only.
