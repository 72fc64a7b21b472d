title: The nearest hits
task: "Return the ray's hits on `triangles`: nearest first, and at most `limit` of them. `test(ray, a, b, c)` is a triangle test. Add to each hit its `faceIndex`, the triangle's place in the list. With no hit, return an empty list."
space: object
values:
  hit: What the test says of a triangle
hints:
  - First collect every hit, with its index.
  - '`sort` needs a function that compares two hits. `slice` cuts a list short.'
mistakes:
  first-for-nearest:
    name: The hits are in the list's order
    why: The first hit that is found need not be the nearest, so sort them by t. `sort` needs a comparing function, and it must return a number, not true or false.
    symptom: The far side of a model is picked through the near side.
  cap-before-sort:
    name: The list is cut before it is sorted
    why: You keep the first hits that are found, and sort only those, but a nearer one may come later in the list.
    symptom: The nearest hit is missing when there are many.
  farthest-first:
    name: The farthest hit comes first
    why: The comparing function must be negative when its first hit is the nearer one.
    symptom: The back of the scene is picked.
  limit-ignored:
    name: The limit is ignored
    praise: The order is right.
    why: The number of hits does not follow `limit`.
    symptom: The wrong number of models is selected.
  index-among-hits:
    name: The face number counts hits, not triangles
    why: "`faceIndex` is the triangle's place in the whole list. Note it before the misses are dropped."
    symptom: The hit point is right, but another triangle lights up.
  wrong-cut:
    name: The list is cut in the wrong place
    praise: The order is right.
    why: Keep the hits from index 0 up to `limit`, but not the one at `limit`. Given one number, `slice` and `splice` return the rest of the list.
    symptom: There is a hit too many or too few, or the nearest are missing.
