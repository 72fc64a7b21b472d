title: You must click beside things
task: The scene is drawn in `viewport`, a rectangle measured from the canvas's top left corner. This should return the pointer's NDC within it.
values:
  x: The pointer’s x, from the viewport’s left edge
  y: The pointer’s y, from the viewport’s top edge
hints:
  - Compare the length of an arrow with `viewport.left`.
  - From which corner does the result of `pixelOf` count?
mistakes:
  offset-twice:
    name: The viewport's offset is subtracted twice
    why: Two parts of the program each move the position to the viewport's corner. After the first, it already counts from there.
    symptom: The scene shares its canvas with a side panel. To select a model, you must click beside it.
  offset-never:
    name: The offset is not subtracted at all
    why: You have removed both subtractions. One of them is needed.
    symptom: The arrows are as long as before, and point the other way.
  whole-canvas:
    name: The whole canvas is used
    why: The camera's picture fills only the viewport. So NDC runs from −1 to 1 across that, not across the canvas.
    symptom: Picks are right at one edge of the view, and worst beside the panel.
  top-still-twice:
    name: The top is still subtracted twice
    praise: x is now right.
    why: y has the fault that x had, which a panel at the side hides.
    symptom: Picks land too high in a view under a toolbar.
