title: A ray passes a segment
task: Find where `ray` comes closest to the segment from `a` to `b`. Return the segment's `s`, from 0 to 1, the ray's `t`, which is never negative, and the `gap` between those two points. The ray's direction has length 1. If the segment is parallel to the ray and in front of it, take `s` = 0.
space: world
values:
  e: From a to b
  shadow: The shadow of that edge, seen along the ray
  p: The closest point of the segment
  t: The t of the closest point of the ray
hints:
  - 'Work in this order: the shadow of the edge, `s`, the clamp, the point, `t`, the gap.'
  - '`scale(d, dot(e, d))` is the part of `e` that runs along the ray.'
  - 'Leave the two rare cases until last: a shadow of no length, and a negative `t`.'
mistakes:
  not-clamped:
    name: s is not clamped
    why: You found the nearest point of the endless line through `a` and `b`. The segment stops at its ends.
    symptom: A line is picked in the empty space beyond its ends.
  clamped-too-late:
    name: s is clamped too late
    why: Your `t` still belongs to the point from before the clamp. Clamping moves the point, and the ray is nearest to the new one somewhere else.
    symptom: Near its ends, a line is picked at the wrong distance.
  not-flattened:
    name: The point is nearest to the origin, not to the ray
    why: Distance along the ray must not count. Take that part out of the edge before you look for `s`.
    symptom: A line that runs away from the camera can be picked only at one place.
  wrong-divisor:
    name: s is divided by the wrong thing
    praise: Your numerator is right.
    why: "The denominator must be the square of the shadow's length: not the length itself, and not the whole edge's."
    symptom: The picked point slides along the line faster or slower than the pointer.
  backwards:
    name: s has the wrong sign
    why: '`s` counts from `a`. So measure from `a` to the origin, and from `a` to `b`. One of yours runs the other way.'
    symptom: A line can be picked only near its first end.
  behind-origin:
    name: A point behind the ray is not dealt with
    why: A ray has no negative `t`. When yours is, the ray is nearest at its origin, and another point of the segment may be nearest to that. Find that point, and measure the gap to it.
    symptom: A line that runs past the camera reports a point behind it.
  parallel:
    name: A parallel segment gives NaN
    why: Seen along the ray it is only a dot, so you divide 0 by 0. `Math.min` and `Math.max` let NaN through.
    symptom: A line that points straight at the camera cannot be picked.
  t-is-distance:
    name: t is the distance to the segment's point
    why: That point lies beside the ray. `t` counts only the part of the way that runs along the direction.
    symptom: A line is hit a little too far away.
  wrong-gap:
    name: The gap is measured wrongly
    praise: '`s` and `t` are right.'
    why: 'The gap is the distance between the two points that they name: not its square, and not the distance from the origin.'
    symptom: The threshold is not the width that you set.
