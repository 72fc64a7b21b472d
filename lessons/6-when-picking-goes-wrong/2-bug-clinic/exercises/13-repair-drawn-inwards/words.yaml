title: Every ray leans inwards
task: This should return the world ray from `eye` through the pointer, with a direction of any length. `worldFromClip` undoes the projection and the view together. The helper `transformPoint` multiplies with w = 1, and then divides by w.
values:
  end: The point on the far plane, in the world
hints:
  - Is `onFarPlane` a place or a direction? Which w does that call for?
  - A direction is the difference of two places.
mistakes:
  point-as-direction:
    name: The NDC point is moved as a direction
    why: A position in NDC is a point, and needs w = 1. With w = 0 the matrix's last column is lost, and the result is pulled towards the world's origin.
    symptom: The rays leave the eye, but they all lean towards one place in the scene.
  end-for-direction:
    name: The far point is used as the direction
    praise: The point is now right.
    why: As a direction, your point leads from the world's origin, and the ray leaves from the eye.
    symptom: Picks are slightly off, and worse as the camera leaves the world's origin.
  eye-subtracted-only:
    name: The eye is subtracted from something that is not a point
    why: Subtracting the eye is right. But first the far point needs w = 1 going in, and a divide by w coming out.
    symptom: The rays lean towards the world's origin even more.
  depth-changed:
    name: Only the depth was changed
    why: Any z names a point on the right ray. The fault is in how that point is moved.
    symptom: Rays still lean towards the world's origin, or away from it.
  subtracted-backwards:
    name: The ray points backwards
    praise: The line is right.
    why: A direction is where it ends minus where it starts.
    symptom: Nothing is ever hit.
