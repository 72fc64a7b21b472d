title: Ray against box
task: 'Return the range of t in which the ray is inside the box, or `null` if there is none. From inside the box, `near` is 0. Touching counts: `near` may equal `far`, and a ray may run along a wall. The direction may have any length.'
space: world
values:
  times: The t at each wall of a slab
  Math.max(near, Math.min(...times)): The latest entry so far
  Math.min(far, Math.max(...times)): The earliest exit so far
hints:
  - Start with near = 0 and far = Infinity. Each slab can only narrow that.
  - On each axis, the smaller t is the entry and the larger is the exit.
  - When the direction is 0 on an axis, do not divide. Check whether the origin is between the walls.
mistakes:
  zero-times-infinity:
    name: A ray along a wall goes wrong
    praise: Everything else is right.
    why: When the origin is on a wall and the direction is 0 on that axis, the ray is in the slab. Dividing there gives 0 ÷ 0 or 0 × ∞, and both are NaN.
    symptom: A thin line of pixels misses, with a camera that is exactly in line with the box.
  negative-t:
    name: The range reaches behind the origin
    why: Your range belongs to the whole line. A ray starts at t = 0, so that is one more entry.
    symptom: Boxes behind the camera are hit, and near is negative from inside.
  origin-inside:
    name: A ray from inside misses
    why: From inside, the entry is behind the origin, but the exit is ahead. The box is behind only when the exit is negative too.
    symptom: A model cannot be picked while the camera is inside its bounds.
  walls-not-ordered:
    name: The min wall is always taken for the entry
    why: That holds only where the direction is positive. A ray that goes the other way meets the max wall first.
    symptom: Boxes can be picked from one side only.
  zero-direction:
    name: With a direction of 0, the origin is not checked
    why: On such an axis the ray stays where it starts. Between the walls, the slab allows every t. Outside them, it allows none.
    symptom: Picking goes wrong while the camera looks straight along an axis.
  far-starts-at-zero:
    name: far starts at 0
    why: Each slab can only make far smaller. Before the first, the ray has no end.
    symptom: A box is hit only from inside.
  overlap-not-tested:
    name: A range is returned for a miss
    why: If the latest entry comes after the earliest exit, the ray is never in all three slabs at once.
    symptom: Every box is hit, wherever you point.
  touching-excluded:
    name: Touching is refused
    praise: Everything else is right.
    why: A box may be flat, and then the entry is also the exit.
    symptom: A floor or a wall cannot be picked.
  normalised:
    name: The direction is normalised
    why: That changes the unit of t. In object space, t is the world's distance only if the direction is left as it is.
    symptom: A scaled model is picked in front of a nearer one.
