title: Drag with an offset
task: "A unit stood at `position` when it was grabbed at the point `grabbed`. The pointer's ray is now `ray`. Return the unit's new position: at the same height, with the grabbed point on the ray. Return `null` if the ray misses the level plane through `grabbed`. All are in world space, with y up."
space: world
values:
  t: The t at which the ray meets the plane
  offset: From the grabbed point to the unit’s position
  pointAt(ray, t): Where the ray meets the plane
hints:
  - Find the t at which the ray has the same y as `grabbed`. When is there no such t?
  - If the ray still passes through `grabbed`, the answer must be `position`.
mistakes:
  ground-hit:
    name: The unit is put where the ray meets the ground
    why: The ray passes through the grabbed point, and meets the ground behind the unit. Meet the plane at the grabbed height, and keep the offset.
    symptom: The unit jumps away from the camera as the drag starts.
  no-offset:
    name: The offset is left out
    why: You found where the grabbed point goes. The unit's position is as far from there as it was at the press.
    symptom: The unit hops into the air, or sideways, as the drag starts.
  offset-reversed:
    name: The offset points the wrong way
    why: It must lead from the grabbed point to the position.
    symptom: The unit floats above the pointer.
  ground-plane:
    name: The plane is at the wrong height
    praise: The offset is right.
    why: You add the offset to a point on the ground. The grabbed point moves at its own height.
    symptom: The unit slips from under the pointer, or sinks into the ground.
  behind-the-eye:
    name: A miss is not noticed
    why: A ray that points away from the plane gives a negative t. That point is behind the eye, and is no hit.
    symptom: The unit vanishes when the pointer crosses the horizon.
  parallel-not-checked:
    name: A level ray is not noticed
    why: It never meets the plane. Dividing by 0 gives an infinite t, which may be positive.
    symptom: The unit vanishes when the pointer is exactly on the horizon.
  rising-ray-refused:
    name: A rising ray is taken for a miss
    why: The eye may be lower than the grabbed point. Then a rising ray does meet the plane. Look at the sign of t.
    symptom: From a low camera, a unit cannot be dragged by its head.
  t-reversed:
    name: t has the wrong sign
    why: The gap to close runs from the origin to the plane. Yours runs the other way.
    symptom: The unit cannot be dragged while the pointer is on the ground.
  height-lost:
    name: The unit is put at y = 0
    why: The ground may be higher than that. The offset already brings the unit back to its own height.
    symptom: A unit on raised ground sinks into it.
  miss-not-null:
    name: A miss gives the old position
    why: That is where the unit stood at the press, so it would jump back. Return `null`, and the game leaves it where it is now.
    symptom: The unit snaps back when the pointer crosses the horizon.
  origin-left-out:
    name: The ray's origin is left out
    why: "The ray starts at the eye, not at the world's origin. That counts twice: in the height that it has to cover, and in the point that it reaches."
    symptom: The unit jumps far from the pointer, or cannot be dragged at all.
  t-miscounted:
    name: t is not the number of steps to the plane
    why: Each step changes the height by the direction's y. Find the whole gap in height first, and then how many of those steps fit into it.
    symptom: The unit floats or sinks, and does not stay under the pointer.
  z-for-up:
    name: The plane stands upright
    why: You meet a plane of constant z. Here y is up, so a level plane has a constant y.
    symptom: The unit climbs into the air as the pointer goes up.
  falling-ray-refused:
    name: A falling ray is taken for a miss
    why: A ray that looks down has a negative y, and that is the usual case. Only a y of 0 is level. If you allow a tolerance, allow it on both sides.
    symptom: A unit cannot be dragged from above.
  front-for-behind:
    name: Hits and misses are swapped
    why: A positive t lies in front of the eye. That is the one to keep.
    symptom: The unit moves only while the pointer is above the horizon.
  half-an-offset:
    name: The offset uses only one of its two points
    why: You found where the grabbed point goes. The offset is the step from `grabbed` to `position`, so it needs both of them.
    symptom: The unit jumps as the drag starts, by more the farther it is from the middle of the world.
