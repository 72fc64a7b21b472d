title: Hang a picture on any wall
task: While the pointer is over a wall, the picture should hang there. Round each coordinate of the hit to the nearest 0.5, lift the picture 0.06 off the wall, and turn its z axis to face straight into the room. Anywhere else, it should stay as it is.
hints:
  - "`hit.face.normal` is in the wall's own space. Both walls are the same plane there, so take it to world space first."
  - Snap before you lift, or the rounding will put the picture back into the wall.
  - '`lookAt` wants a point in the world, not a direction.'
mistakes:
  object-normal:
    name: The normal is still in the wall's own space
    why: A hit's normal is given as the geometry stores it, before the wall was turned. The back wall is not turned, so it hides the mistake.
    symptom: The picture is right on one wall, and sticks out of the other.
  looks-at-normal:
    name: The picture looks at the normal, not along it
    why: '`lookAt` takes a point, so it reads your normal as a place near the middle of the room. Give it the point that is one normal ahead of the picture.'
    symptom: The picture tilts towards the middle of the floor.
  not-turned:
    name: The picture is moved, but not turned
    why: It still faces the way that it did on the back wall. The normal says which way each wall faces.
    symptom: On the side wall, the picture sticks out like a sign.
  not-lifted:
    name: The picture lies in the wall
    why: The hit is exactly on the surface, so half of the picture is buried. Move it out along the normal, and do that after snapping, which would round the lift away.
    symptom: The picture is half sunk, or flickers against the wall.
  not-snapped:
    name: The place is not snapped
    why: The picture follows the pointer exactly. To snap a coordinate, divide it by the step, round it, and multiply by the step again.
    symptom: Two pictures can never be made to line up.
  snapped-down:
    name: The place is rounded down
    why: That finds the corner of the grid's cell that you are in, which may be almost a whole step away. The nearest grid point needs rounding to the nearest.
    symptom: The picture always hangs below the pointer, and to one side.
