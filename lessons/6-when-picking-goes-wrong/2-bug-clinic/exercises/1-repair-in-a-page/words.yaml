title: It misses inside a page
task: This should return the pointer's NDC. `client` is the event's position, and `rect` is the canvas's bounding rectangle. Repair it, and watch the arrows shrink to dots.
values:
  x: The pointer’s x, from the canvas’s left edge
  y: The pointer’s y, from the canvas’s top edge
hints:
  - The arrows show both a shift and a scaling, so two things are wrong.
  - Which argument is never used? Which one has nothing to do with the canvas?
mistakes:
  window-for-canvas:
    name: The window is measured, not the canvas
    why: NDC runs from edge to edge of the canvas. The window's corner and size give the same answer only while the canvas fills the window.
    symptom: Picking worked in a demo of its own. It misses now that the canvas sits in a page.
  window-size-kept:
    name: The size is still the window's
    praise: The corner is now right.
    why: The pointer's share of the way across must be a share of the canvas.
    symptom: Picks are right at the top left, and fall short everywhere else.
  window-corner-kept:
    name: The corner is still the window's
    praise: The size is now right.
    why: Client coordinates start at the window's corner, and the canvas starts farther in.
    symptom: Every pick is off by the same amount.
