questions:
  - ask: Your hover is right along the middle row of the canvas. Above that row, it lights a piece that is as far below it. What is wrong in `aim`?
    step: first-pick/ndc
    options:
      - text: The canvas's corner is not subtracted
        why: That would shift every pick by the same amount, on the middle row too.
      - text: The sign of y is not turned around
        right: true
        why: Pixels count down and NDC counts up, so without the flip each pick is mirrored about the middle row.
      - text: It divides by the canvas's `height`, not its CSS height
        why: That would pull picks towards the top edge, so the middle row would be wrong as well.
  - ask: A program measures the canvas's rectangle once, when it starts. Picking works in your tests, but users say that it drifts. When?
    step: first-pick/pixel
    options:
      - text: After they scroll the page
        right: true
        why: Events are measured from the window's corner, and scrolling moves the canvas in the window, so the stored corner goes out of date.
      - text: After they orbit the camera
        why: Orbiting changes the picture, but not where the canvas is. Each ray is made from the camera as it then stands.
      - text: After they load a larger model
        why: The rectangle only turns the pointer into NDC, which has nothing to do with what the scene holds.
  - ask: To select one piece, a program loops over all of a click's hits, and calls `select` on each. The click is on a chair, with the sofa behind it. What ends up selected?
    step: first-pick/hits
    options:
      - text: The chair, since the ray stops there
        why: A ray does not stop. The list has a hit for everything along it, hidden or not.
      - text: Whichever of them was added to the scene last
        why: The list is sorted by distance, so the order of the scene plays no part.
      - text: The sofa, since its hit comes later
        right: true
        why: Hits are sorted from near to far, so the last call is for the farthest. Take only the first hit.
  - ask: Your camera rides in a group that moves in every frame. You call `camera.updateMatrixWorld()` before each hover, yet the glow lags a frame behind. Why?
    step: hover-and-select/parents
    options:
      - text: The projection matrix needs updating too
        why: That matrix describes the lens, which does not change when the camera moves.
      - text: The group's matrix is still the last frame's
        right: true
        why: The call builds on the group's matrix as it stands. `camera.updateWorldMatrix(true, false)` updates the group first.
      - text: The browser sends `pointermove` one frame late
        why: The glow lags even under a still pointer, when there are no events at all.
  - ask: Dragging worked until you scaled the `furniture` group to 0.5. Now a piece goes the right way, but only half as far as the pointer. What mends it?
    step: drag-and-orbit/parent
    options:
      - text: Lay the drag's plane through the grabbed point
        why: A plane at the wrong height does change the speed, but it would have done so before the group was scaled.
      - text: Drag in the world, and end with the piece's `worldToLocal`
        why: That leads to the space of the piece's children, while its `position` is in the space of its parent.
      - text: Drag in the world, and end with the group's `worldToLocal`
        right: true
        why: A `position` counts in the parent's units, which are now half the world's. Take the offset and the place in world space, and convert only their sum.
