goal: Students can say why Raycaster and the picture may disagree, and name a broken picker's mistake from the pattern of its error.
lecture:
  - minutes: 7
    do: Point at the red patch, where Raycaster finds a hidden crate, then apply the fix. Repeat with the clipping plane, and explain that Raycaster tests stored triangles, not the picture.
    show: [raycaster-surprises/hidden, raycaster-surprises/cut-away]
  - minutes: 6
    do: Show Raycaster missing the moved gem, because its world matrix is stale. Choose "Parent", where `updateMatrixWorld` is not enough. Then show a stale bounding sphere.
    show: [raycaster-surprises/stale, raycaster-surprises/stale-bounds]
  - minutes: 5
    do: Take a show of hands on what a ray of NaN hits. Explain that a test such as `u < 0` is false for NaN, so Raycaster never finds a reason to reject a triangle.
    show: [raycaster-surprises/bad-rays]
  - minutes: 10
    do: Try to light the teapot, then take a show of hands on the arrows' pattern. Work out the error's scale and shift from two clicks, and vote on its cause.
    show: [bug-clinic/symptom, bug-clinic/two-clicks, bug-clinic/still]
  - minutes: 9
    do: Take a show of hands on the cause for "After scrolling", then for "While moving". Their arrows look similar, so compare the error at two depths, and see where the ray starts.
    show: [bug-clinic/shift, bug-clinic/depth]
  - minutes: 7
    do: Have pairs diagnose "Near the edges" and "Some sizes" from the logged values, then vote. The first value that departs from the healthy picker's names the stage.
    show: [bug-clinic/centre]
  - minutes: 6
    do: Take a show of hands on "Picks behind" and "Hollow things". The arrows have vanished, so the world ray is right, and the fault must lie in a later stage.
    show: [bug-clinic/wrong-model]
misconceptions:
  - belief: If an object is not drawn, Raycaster cannot hit it.
    answer: Raycaster ignores `visible`, so you must filter its hits. Check every ancestor too, because hiding a parent leaves its children's `visible` unchanged.
    show: raycaster-surprises/hidden
  - belief: Copying the camera's `near` and `far` makes Raycaster match the picture.
    answer: The camera limits depth, while Raycaster limits distance along the ray. A slanted ray therefore stops short of the far plane.
    show: raycaster-surprises/depth-range
  - belief: It picks correctly at the centre, so my picker works.
    answer: A missing flip, a wrong aspect and a forgotten border all leave the centre still, so test at a corner as well.
    show: bug-clinic/centre
reading: Students read about layers, holes, displacement, depth ranges, shear and scaled cameras, and diagnose the remaining patients, including those with a mirrored y, pointer lock or a wrong w.
