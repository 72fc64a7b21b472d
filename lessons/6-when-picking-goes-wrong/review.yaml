questions:
  - ask: You move a cart, call `wheel.updateMatrixWorld()` on one of its children, and pick at once. Where can the wheel be hit?
    step: raycaster-surprises/stale
    options:
      - text: Where it is now
        why: That call multiplies by the cart's world matrix as it finds it, and nothing has rebuilt that yet.
      - text: Nowhere, until it is measured again
        why: Its bounding sphere is kept in object space, so a move does not spoil it.
      - text: Where it was before
        right: true
        why: The cart's world matrix is still the old one. `updateWorldMatrix(true, false)` would update the parents first.
  - ask: Picks are exact at the top left corner of a canvas, and fall farther short of the pointer towards the bottom right. What do you suspect?
    step: pointer/buffer
    options:
      - text: A division by the buffer's size
        right: true
        why: Too large a size scales every position about the place that pixels count from, which is the corner.
      - text: A field of view that is out of date
        why: A wrong lens scales about the centre, so the corner would be wrong too.
      - text: A rectangle saved before a scroll
        why: That would move every pick by the same amount, including the one at the corner.
  - ask: A picker normalises the ray's direction after moving it into each model's object space, and keeps the smallest $t$. Which scene shows the bug?
    step: world-to-object/same-t
    options:
      - text: One model, stretched along a single axis
        why: All its hits are measured in the same units along one ray, so their order is still right.
      - text: A model in front of a scaled-up one
        right: true
        why: Each $t$ is now in its own model's units, so the scaled-up model's is too small, and it can win from behind.
      - text: Two unscaled models, turned differently
        why: A turn keeps lengths, so normalising changes nothing.
  - ask: A flat sticker is put at the hit, and turned to face along the hit's normal. It lies flat on every model but one, a squashed ball, where it tilts everywhere except at the very top and around the middle. Why?
    step: world-to-object/normals
    options:
      - text: The normal was left in object space and never moved
        why: Then the sticker would also be wrong on every model that is turned.
      - text: The normal was moved as a point, with $w = 1$
        why: That adds the model's position, so it would go wrong on every model away from the origin.
      - text: The normal was moved by the world matrix
        right: true
        why: That is right for turns and even scales. A squash tilts it the wrong way, unless it lies along the squash or squarely across it.
  - ask: To save time, a picker stops at the first triangle that its ray hits. What will users notice on a double-sided teapot?
    step: meshes/nearest
    options:
      - text: Some clicks land on its far side
        right: true
        why: Triangles are stored in no order of distance, so the first that is found need not be the nearest.
      - text: Some clicks miss it altogether
        why: The search stops only after a hit, so a ray that meets the teapot always finds something.
      - text: Nothing, as rays meet the near side first
        why: The ray does, but the loop visits triangles in the order in which they are stored.
