questions:
  - ask: A click on a ball that stands in front of a pillar turns both of them red. What is the likely mistake?
    step: first-pick/hits
    options:
      - text: The program paints the last hit in the list
        why: The last hit is the farthest, so the pillar would turn red and the ball would not.
      - text: The program paints every hit in the list
        right: true
        why: A ray does not stop at the first shape, so both are in the list. Only the first hit is the one that you can see.
      - text: The program forgets the canvas's corner
        why: That would move the pick to another place, but it would still paint only one shape.
      - text: The program reuses one Raycaster for every click
        why: Reusing it is right, because each call makes a new ray and a new list of hits.

  - ask: A model should be doubled in size and stand at $x = 3$. It has the right size, but it stands at $x = 6$. What went wrong with its matrix?
    step: matrices/order
    options:
      - text: The scale was applied twice over
        why: Then the model would be four times its size, and its size is right.
      - text: Its vertices were multiplied with $w = 0$
        why: That would leave the translation out, so the model would stay at the origin.
      - text: The inverse was used in its place
        why: The inverse would halve the model, and move it the other way.
      - text: The translation acts before the scale
        right: true
        why: A scale multiplies all that came before it, including a translation. The scale must stand next to the point, so that it acts first.

  - ask: A guard should see whatever is within 60° of straight ahead. The code tests `dot(forward, toPlayer) > 0.5`, with a unit `forward`, yet the guard spots distant players who are almost beside him. Why?
    step: vectors/angle
    options:
      - text: '`toPlayer` has not been normalised'
        right: true
        why: A dot product is the cosine times both lengths, so a long vector passes the test at almost 90°.
      - text: The two arguments are in the wrong order
        why: A dot product is the same in either order. It is the cross product that changes sign.
      - text: '`toPlayer` points from the player to the guard'
        why: That would change the sign, so the guard would see only the players behind him.
      - text: The test should compare with 60, not 0.5
        why: The dot product of two unit vectors is the cosine of their angle, and the cosine of 60° is 0.5.

  - ask: A camera rides on a train. Picking is exact at stations, but while the train moves, each pick lands where it should have landed a frame ago. What will mend it?
    step: view-to-world/parent
    options:
      - text: Calling `camera.updateMatrixWorld()` first
        why: That refreshes the camera and its children, but it builds on the train's stale matrix.
      - text: Calling `camera.updateProjectionMatrix()` first
        why: The projection matrix describes the lens, which does not change when the train moves.
      - text: Calling `camera.updateWorldMatrix(true, false)` first
        right: true
        why: It is the camera's parent that has moved, and the `true` refreshes the parents before the camera.
      - text: Starting the ray at `camera.position`, which is never stale
        why: That position is measured from the train, so the ray would start near the world's origin.

  - ask: Your picker finds the right spot on every model when it is alone. But a hill, which is scaled by 50, is picked through the unscaled house in front of it. What is the likely mistake?
    step: world-to-object/two-boxes
    options:
      - text: The world ray's direction is not normalised
        why: That changes every model's $t$ by the same factor, so the nearest would still win.
      - text: Each object ray's direction is normalised
        right: true
        why: Each $t$ then counts its own model's units. The hill's are 50 times as long, so its $t$ is the smaller.
      - text: The ray is multiplied by $M$, and not by $M^{-1}$
        why: Then the ray would miss the right spot on the hill even when the hill was alone.
      - text: Normals are multiplied by $M$ like any direction
        why: A normal plays no part in which hit is nearest, and an even scale would not tilt it.
