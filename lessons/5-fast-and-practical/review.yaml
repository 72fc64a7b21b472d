questions:
  - ask: A mesh has a tree of boxes, built once in object space. Which of these makes picks miss it, unless you update the tree?
    step: bvh/refit
    options:
      - text: Moving the mesh by its `position`
        why: The ray is taken to object space, where the vertices and their boxes have not moved.
      - text: Stretching its parent along one axis
        why: That changes the world matrix, and the ray is taken back through it before it meets the tree.
      - text: Pulling out some of its vertices
        right: true
        why: The triangles leave their boxes, so a ray can skip a box whose triangles it would have hit. Refit the boxes.
  - ask: An id buffer names the right model, except that a click on an outline sometimes names one that is drawn nowhere near the pointer. What is the likely cause?
    step: gpu-picking/spoilt
    options:
      - text: The buffer is antialiased
        right: true
        why: An edge pixel averages two ids, and the average can be the id of any other model.
      - text: The row is off by one
        why: That does show on outlines, but it names the model in the next pixel, and never a distant one.
      - text: The ids are set as hex colours
        why: The conversion changes ids in the middle of a model as much as on its outline.
      - text: The read-back arrives late
        why: A late answer names a model that the pointer has just been over, wherever on it you click.
  - ask: A forest is one instanced mesh. To mark the tree that was clicked, you call `hit.object.material.color.set('red')`. What turns red?
    step: loaded-models/instances
    options:
      - text: The tree that was hit, and no other
        why: "`hit.object` is the whole set. Only the hit's `instanceId` says which tree it was."
      - text: Every tree
        right: true
        why: All the instances are drawn with one material. To colour one, give its `instanceId` to `setColorAt`.
      - text: Nothing, until you set `needsUpdate`
        why: That flag is for arrays, such as the instances' own colours. A material's colour is read at every drawing.
  - ask: Picks by ray are right on your monitor. On a phone they are right only near the top left corner, and land short of the finger elsewhere. What went wrong?
    step: pointer/buffer
    options:
      - text: The canvas's offset was not subtracted
        why: That would move every pick by the same amount, in the corner too.
      - text: The pointer's $y$ was not flipped
        why: That would mirror the picks about the middle row, on the monitor as well.
      - text: The camera's aspect was not updated
        why: That would stretch the picks sideways about the centre, and not about a corner.
      - text: CSS pixels were divided by buffer pixels
        right: true
        why: A dense screen's drawing buffer has more pixels than the canvas has CSS pixels, so every fraction comes out too small.
  - ask: You pin a label on a point by applying $P$ and $V$, and dividing by $w$. The player then walks past the point. What can happen to the label?
    step: pipeline/depth
    options:
      - text: It vanishes, since the point is clipped
        why: The GPU clips what it draws, but nothing clips a point that your own code projects.
      - text: It shows up in the picture again
        right: true
        why: Behind the eye $w$ is negative, and the divide can still give an $x$ and a $y$ between −1 and 1. Check that $w > 0$ first.
      - text: Its position stays NaN from then on
        why: Only a $w$ of exactly 0 gives no number. A negative $w$ divides as well as a positive one.
