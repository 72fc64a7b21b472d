title: A hover that is always right
task: Mend this hover. Exactly the piece under the pointer should glow, with any `emissive` colour but black, and the cursor over it should be `'pointer'`. That must stay true when an arrow key turns the camera. Nothing should glow before the pointer arrives, or while it is over the toolbar. Switch the glow at once, with no fade.
hints:
  - Keep the hovered piece in a variable, and write one function that changes it. That function can put out the old glow, and set the cursor.
  - The chairs share one material. Give each piece a `clone` of its own at the start.
  - Let `pointermove` only remember its event, and let `pointerleave` forget it. Pick in the animation loop.
mistakes:
  never-restored:
    name: The last glow is never put out
    why: A material keeps its colour until you change it again. Remember which piece you lit, so that you can darken it when the pointer moves on.
    symptom: The pointer leaves a trail of glowing furniture.
  shared-material:
    name: The glow is set on a shared material
    why: The ray finds one chair, but all the chairs are drawn with the same material object. Changing it changes them all.
    symptom: Pointing at one chair lights every chair.
  only-on-move:
    name: It picks only when the pointer moves
    why: What is under the pointer also changes when the camera moves, and the browser sends no event for that. Pick in each frame, from the last known position.
    symptom: The glow stays on a piece that has slid away from under the pointer.
  pointer-never-leaves:
    name: The pointer's last position is kept after it has left
    why: The canvas hears of no move that happens outside it, or over the toolbar. It does get `pointerleave`, and from then on there is nothing to pick.
    symptom: A piece keeps glowing while the pointer is somewhere else.
  through-the-toolbar:
    name: It picks through the toolbar
    why: The window hears of moves over every element, and a ray knows nothing about HTML. The canvas hears only of those that reach it.
    symptom: Furniture behind the toolbar glows as you reach for a button.
  pointer-starts-at-centre:
    name: It picks before there is a pointer
    why: A new `Vector2` is (0, 0), and in NDC that is the middle of the picture. Until the first move, there is no position to pick at.
    symptom: The piece in the middle glows as soon as the page opens.
  no-cursor:
    name: The cursor does not change
    why: To the browser the canvas is one flat picture, so it never shows the hand by itself. Set the canvas's `style.cursor` whenever the hovered piece changes.
    symptom: Nothing tells the user that a piece can be clicked.
  cursor-stays:
    name: The cursor never changes back
    why: A style stays until it is set again. When no piece is hovered, set the cursor to an empty string.
    symptom: After the first hover, the whole canvas looks clickable.
