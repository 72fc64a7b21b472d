title: A triangle's shade
task: Return the diffuse shade of a terrain's triangle, from 0 to 1. Its corners `a`, `b` and `c` run anticlockwise from above. `towardsSun` points at the sun, and may have any length.
space: object
values:
  normal: The normal, before it has length 1
  n: The unit normal
  l: The unit vector towards the sun
  dot(n, l): The cosine of the angle between them
hints:
  - The cross product of two edges is a normal. Their order decides which way it points.
  - A dot product is a cosine only if both vectors have length 1.
  - What should a triangle get if it faces away from the sun?
mistakes:
  no-clamp:
    name: The shade goes below 0
    why: A triangle that faces away from the sun has a negative cosine. It gets no sunlight, and cannot get less than none.
    symptom: Shady slopes swallow the light of every other lamp.
  abs-for-clamp:
    name: Triangles are lit from behind
    why: A negative cosine means that the sun is behind the triangle. Dropping the sign lights it as if the sun were in front.
    symptom: Both sides of a hill are bright at sunset.
  normal-not-unit:
    name: The normal does not have length 1
    why: A cross product grows with the triangle. The shade must depend on the angle alone.
    symptom: The brightness changes with the spacing.
  sun-not-unit:
    name: The sun's vector does not have length 1
    why: '`towardsSun` may have any length, and the dot product grows with it. Only its direction should count.'
    symptom: The terrain grows brighter as the sun moves away.
  reversed:
    name: The normal or the light is reversed
    why: The normal must point up, out of the ground, and the order of a cross product decides that. The light's vector must point at the sun, as `towardsSun` already does.
    symptom: The terrain is black at noon.
  corners-for-edges:
    name: The normal is made from corners, not edges
    why: A corner is a position, so it depends on where the origin is. The cross product needs two vectors that lie in the triangle.
    symptom: Equal slopes get different shades.
  sun-as-point:
    name: The sun's vector is taken for a position
    why: '`towardsSun` is already a direction, the same for every triangle. Nothing needs to be subtracted from it.'
    symptom: Equal slopes get different shades, as under a lamp.
  min-for-max:
    name: The clamp keeps the wrong side of 0
    why: To stop a number from going below 0, take the larger of it and 0.
    symptom: The terrain is black everywhere.
