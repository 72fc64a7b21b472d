goal: Students can turn a pointer event into a ray in world space, and take that ray into a model's object space.
lecture:
  - minutes: 9
    do: Move the Space slider from object to screen, pausing at the divide by w. Then slide the bead, whose pixel stays put, so one pixel stands for a whole ray.
    show: [pipeline/object, pipeline/divide, pipeline/depth]
  - minutes: 6
    do: Drag the canvas's corner to the window's, where forgetting to subtract it does no harm. Take a show of hands on the saved corner, then move Scroll.
    show: [pointer/subtract, pointer/scroll]
  - minutes: 7
    do: Drag along the rulers to derive x in NDC. Take a show of hands on the forgotten flip, and warn that a test at the centre misses this bug.
    show: [screen-to-ndc/across, screen-to-ndc/flip]
  - minutes: 10
    do: Change the field of view and the aspect as you derive the view direction at depth 1. Then show that this shortcut divides NDC by the projection matrix's focal terms.
    show: [ndc-to-view/height, ndc-to-view/width, ndc-to-view/shortcut]
  - minutes: 10
    do: Read right, up, back and the eye from the camera's matrix. Take a show of hands on a direction with w = 1, then normalise the ray and compare it with Raycaster's.
    show: [view-to-world/columns, view-to-world/directions, view-to-world/raycaster]
  - minutes: 8
    do: Show that each bead keeps its t in object space. Take a show of hands on the far box, which is scaled by 4 and wrongly wins after normalising.
    show: [world-to-object/same-t, world-to-object/two-boxes]
misconceptions:
  - belief: On a sharp screen, I must multiply the pointer's position by `devicePixelRatio`.
    answer: Picking needs only the fraction of the way across the canvas. With position and size both in its own CSS pixels, the ratio cancels.
    show: pointer/buffer
  - belief: The view matrix takes my ray from view space to the world.
    answer: The view matrix goes from world to view, as drawing does. Picking runs backwards, so it needs the inverse, `camera.matrixWorld`.
    show: view-to-world/inverse
  - belief: A ray's direction should always be normalised.
    answer: Normalising in object space measures t in each model's own units, so hits on differently scaled models can no longer be compared.
    show: world-to-object/two-boxes
reading: Students read about clipping, borders and CSS scales, touch and pointer lock, pixel centres, unprojecting for any camera, stale matrices, transforming normals, and the whole of "Other conventions".
