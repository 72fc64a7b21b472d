goal: Students can add hovering, selecting and dragging to a three.js app that has loaded models and an orbiting camera.
lecture:
  - minutes: 7
    do: Show the finished planner, then go back to a plain hover. Take a show of hands before pointing at a chair, and explain that the chairs share one material.
    show: [ship-it/planner, hover-and-select/restore]
  - minutes: 6
    do: Rest the mouse on the sofa's edge while the camera sways, and ask why it keeps glowing. No event has come, so move the pick into the animation loop.
    show: [hover-and-select/shared, hover-and-select/each-frame]
  - minutes: 8
    do: Take a show of hands on `hit.object.parent`, then click the sofa's arm and a cushion. They lie at different depths in the tree, so climb until the parent is `furniture`.
    show: [loaded-models/tree, loaded-models/climb]
  - minutes: 6
    do: Take a show of hands on what an orbit does to the selection, then try it. Show the fix, which counts a press as a drag once it strays.
    show: [drag-and-orbit/orbit, drag-and-orbit/click-or-drag]
  - minutes: 10
    do: Drag the lamp by its shade, and have the class name both faults. Mend one by disabling the controls, and the other with a plane and a grab offset at the hit.
    show: [drag-and-orbit/plane, drag-and-orbit/own-the-pointer, drag-and-orbit/grab]
  - minutes: 7
    do: Say that the platform is turned and scaled, and take a show of hands before dragging the table. Then show the fix, which converts with the parent's `worldToLocal`.
    show: [drag-and-orbit/turned, drag-and-orbit/parent]
  - minutes: 6
    do: Click the statue, and compare the pick's time with a frame's 17 ms. Click it again with three-mesh-bvh, and tell the class to measure before they optimise.
    show: [ship-it/measure, ship-it/mesh-bvh]
misconceptions:
  - belief: '`hit.object` is the model that I loaded.'
    answer: A model is a tree whose groups have no triangles, so a hit names a mesh at a leaf. Follow `parent` up from there.
    show: loaded-models/load
  - belief: Casting the ray at the whole scene does no harm.
    answer: Helpers are hit too, and their lines from a whole unit away, so a grid can steal a click meant for the sofa.
    show: loaded-models/helpers
  - belief: If the press and the release are close together, it was a click.
    answer: Someone who orbits and turns back ends where they began, so check the distance from the press at every move.
    show: drag-and-orbit/click-or-drag
reading: Students read about stale matrices, HTML overlays and labels, layers, instances, touch, placing, normals and snapping, ready-made controls, hidden objects, starting a project, and react-three-fiber.
