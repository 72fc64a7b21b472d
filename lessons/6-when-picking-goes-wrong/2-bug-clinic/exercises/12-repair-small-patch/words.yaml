title: Only a small patch can be picked
task: '`worldFromClip` undoes the projection and the view together. This should return the world ray from the near plane through the far plane, with a direction of any length.'
values:
  near: The point on the near plane, in the world
  far: The point on the far plane, in the world
hints:
  - Log `p` for both depths. It has four numbers.
  - A result whose fourth number is not 1 is not yet a position.
mistakes:
  no-divide:
    name: The divide by w is missing
    why: The inverse matrix returns each point multiplied by an unknown factor, which it leaves in w. Dropping w keeps that factor, and it differs between the near and the far point.
    symptom: Only a small patch of the scene can be picked. The rays are parallel, though the camera has perspective.
  one-divided:
    name: Only one of the points is divided
    why: Each point has its own w. With a near plane at 1, the near one happens to be 1, which hides this.
    symptom: Picking breaks when the near plane is moved, or never works.
  end-for-direction:
    name: The far point is used as the direction
    praise: Both points are now right.
    why: A direction is the difference of two places.
    symptom: Picks are slightly off, and worse as the camera leaves the world's origin.
  multiplied-by-w:
    name: The points are multiplied by w
    why: The aim is to bring the fourth number to 1. Multiplying takes it farther away.
    symptom: Rays head for the world's origin.
