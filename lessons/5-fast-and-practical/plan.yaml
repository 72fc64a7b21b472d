goal: Students can walk a bounding volume hierarchy, read an id buffer, and choose a method for picking large meshes, points or many units at once.
lecture:
  - minutes: 9
    do: Make the seven cuts that build the bounding volume hierarchy. Then advance "Boxes visited" from the start, and have the class say whether each box is opened or skipped.
    show: [bvh/build, bvh/walk]
  - minutes: 8
    do: Take a show of hands on whether the walk can stop at its first hit. Then run the race, and read off how many picks repay building the tree.
    show: [bvh/first-hit, bvh/race]
  - minutes: 9
    do: Point at the models, and read their ids back from the buffer. Decode one in base 256, then take a show of hands on the top row's number.
    show: [gpu-picking/id-buffer, gpu-picking/bytes, gpu-picking/rows]
  - minutes: 7
    do: Show how antialiasing and hex colours corrupt the ids. Then compare the four methods on the fence, where only the id buffer sees through the holes.
    show: [gpu-picking/spoilt, gpu-picking/hex, gpu-picking/methods]
  - minutes: 11
    do: Drag the point to derive the closest approach, and contrast thresholds in world units and in pixels. Then take a show of hands on which point is listed first.
    show:
      [beyond-meshes/points, beyond-meshes/threshold, beyond-meshes/pixels, beyond-meshes/ranking]
  - minutes: 6
    do: Drag out a marquee, and show that it tests each unit's projected centre. Take a show of hands on the balloon, and conclude that w must be positive.
    show: [selection/marquee, selection/centres, selection/behind]
misconceptions:
  - belief: If I visit the nearer box first, my first hit is the nearest.
    answer: Boxes can overlap, so one that starts later may hold a nearer hit. The walk goes on, skipping boxes beyond the best hit.
    show: bvh/first-hit
  - belief: The colour that I draw is the colour that I read back.
    answer: Antialiasing averages ids along edges, and three.js converts hex colours from sRGB, so either can turn one id into another.
    show: gpu-picking/spoilt
  - belief: The first hit on a point cloud is the point I aimed at.
    answer: Hits are sorted along the ray, so any nearer point within the threshold comes first. Choose the one fewest pixels from the pointer.
    show: beyond-meshes/ranking
reading: Students read about the surface area heuristic, refitting, finding a pixel's bytes, one-pixel and asynchronous read-backs, instances, posed meshes, sprites and lines, and then clicks, a marquee's corners, dragging, keyboard focus and the crosshair.
