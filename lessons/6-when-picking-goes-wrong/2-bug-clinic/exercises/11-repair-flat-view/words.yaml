title: The flat view picks its middle
task: This camera is orthographic, and `worldFromClip` undoes its projection and its view together. Return the pointer's world ray, starting on the near plane. Its direction may have any length. The helper `transformPoint` multiplies with w = 1, and then divides by w.
values:
  at(-1): The point on the near plane, in the world
  at(1): The point on the far plane, in the world
hints:
  - This camera's rays are parallel. Can they all pass through the eye?
  - Unproject the pointer twice. The near plane is at NDC z = −1.
mistakes:
  rays-from-the-eye:
    name: An orthographic camera gets perspective rays
    why: "These rays fan out from the camera's position. An orthographic camera's rays are parallel: the pointer moves their origin, and never their direction."
    symptom: In the view without perspective, picks crowd towards the middle, wherever the pointer is.
  parallel-from-the-eye:
    name: Every ray still starts at the eye
    praise: The direction is now right.
    why: It is the origin that must follow the pointer.
    symptom: The model at the centre is picked, wherever the pointer is.
  still-fanning:
    name: The rays still fan out
    praise: The origin is now right.
    why: The direction is still measured from the eye.
    symptom: Picks overshoot, away from the centre.
  starts-too-deep:
    name: The ray starts deep in the scene
    praise: It is the right line.
    why: Your ray starts beyond the near plane, and so it misses whatever lies before that.
    symptom: Near models cannot be picked.
