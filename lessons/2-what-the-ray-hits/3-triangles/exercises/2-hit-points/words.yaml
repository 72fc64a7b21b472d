title: Both hit points
task: 'Return the hit point twice: `fromT` by following the ray, and `fromUv` by blending the corners. The direction may have any length. For a true hit they are the same point. A few cases come from a faulty triangle test, and there your two points must differ.'
space: world
values:
  scale(ray.direction, t): From the origin to the hit
  1 - u - v: The weight of a
hints:
  - One of the points needs only the ray and t, and the other needs only the corners, u and v.
  - The three weights must add up to 1.
mistakes:
  origin-forgotten:
    name: The ray's origin is left out
    why: t × direction is the way from the origin to the hit. It is not yet a place.
    symptom: The hit is off by the camera's position.
  weights-swapped:
    name: The weights are on the wrong corners
    why: u is the weight of b, and v is the weight of c. The weight of a is what is left of 1.
    symptom: The point is on the triangle, but in the wrong part of it.
  corners-for-edges:
    name: Corners are used where edges belong
    why: Your weights do not add up to 1. Either walk from a along the edges, or give a what is left of the weight.
    symptom: The point is right only while corner a is at the world's origin.
  one-road-twice:
    name: Both points come from the same formula
    why: They then always agree, even when the triangle test is faulty. A check must be able to fail.
    symptom: The check never finds a bug.
  start-forgotten:
    name: The walk does not start at a
    why: The two moves along the edges are the way from a to the hit. They are not yet a place.
    symptom: The point is off by corner a's position.
  normalised:
    name: The direction is normalised
    why: t counts lengths of the direction as it was given. With another length, the same t names another point.
    symptom: The point is on the ray, but off the triangle.
