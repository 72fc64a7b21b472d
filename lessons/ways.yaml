- id: today
  order: 1
  title: Make it work today
  summary: You have an app to ship. Get a click working, and then add hovering, selecting and dragging, all with three.js's own classes.
  lessons: [first-pick, hover-and-select, loaded-models, drag-and-orbit, ship-it]
- id: understand
  order: 2
  title: Understand it
  summary: Build a picker yourself, one stage at a time, until it agrees with Raycaster. Skip the first two if your vectors and matrices are fresh.
  lessons:
    [
      vectors,
      matrices,
      pipeline,
      pointer,
      screen-to-ndc,
      ndc-to-view,
      view-to-world,
      world-to-object,
      spheres-and-boxes,
      triangles,
      meshes,
    ]
- id: broken
  order: 3
  title: My picking is broken
  summary: Learn to read a wrong pick's pattern, which points to the stage at fault, and meet the cases where Raycaster does not pick what you see.
  lessons: [bug-clinic, pointer, raycaster-surprises]
