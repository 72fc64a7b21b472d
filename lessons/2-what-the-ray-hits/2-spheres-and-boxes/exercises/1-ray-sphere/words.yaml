title: Ray against sphere
task: Return the t at which the ray first meets the sphere's surface, or `null` if it never does. The direction has length 1. The origin may be inside the sphere, or past it. Touching counts, and so does t = 0.
space: world
values:
  tMid: The t of the point closest to the centre
  k: How far that point is from the centre
  half: Half the distance between the two crossings
hints:
  - Find the closest point’s t first. `pointAt(ray, tMid)` is then that point.
  - Compare k with the radius before you take a square root.
  - Try the smaller root, then the larger. A negative one does not count.
mistakes:
  far-root:
    name: It returns the point where the ray leaves
    why: From outside, the ray meets the surface first at the smaller root.
    symptom: The hit is on the far side of the ball.
  origin-inside:
    name: A ray from inside misses
    why: From inside, the smaller root is negative but the larger is not. The ray meets the surface on its way out, even if the centre is behind it.
    symptom: Nothing is hit while the camera is inside the sphere.
  negative-t:
    name: It returns hits behind the origin
    why: The roots belong to the whole line. A ray is only the part with t of 0 or more.
    symptom: Things behind the camera are picked.
  closest-point:
    name: It returns the closest point to the centre
    why: That is halfway through the sphere. The ray reaches the surface sooner, by half the distance between the two crossings.
    symptom: The hit is inside the ball.
  centre-reversed:
    name: The closest point’s t has the wrong sign
    why: That t measures from the origin towards the centre. Your subtraction goes the other way, so a sphere in front seems to be behind.
    symptom: Only a sphere around the camera is ever hit.
  wrong-half:
    name: The half length is wrong
    why: The radius is the longest side of a right-angled triangle, and k and the half length are the other two. So subtract the squares, then take the square root.
    symptom: The hit floats off the ball, or sinks into it.
  caret-for-power:
    name: ^ is used for a square
    why: In JavaScript, `^` works on bits. Write `r * r` or `r ** 2`.
    symptom: The hit jumps about as the pointer moves.
  touching-excluded:
    name: Touching is refused
    praise: Everything else is right.
    why: A ray that grazes the sphere passes exactly one radius from its centre. One that starts on it has a root of 0. Both count.
    symptom: Now and then a ray at the very edge misses.
