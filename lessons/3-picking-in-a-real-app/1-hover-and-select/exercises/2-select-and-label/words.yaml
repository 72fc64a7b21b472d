title: Select, and say what it is
task: A click or a tap on a piece should `select` it, and one on anything else in the scene should `select(null)`. The toolbar must not change the selection. While a piece is selected, `label` should show its `name`, with its `left` and `top` at the pixel where `topOf(piece)` is drawn, also after the camera turns. Otherwise the label should be `hidden`.
hints:
  - Pick again from the click's own event, and listen on the element that should get the click.
  - '`project(camera)` turns a world point into NDC. From there, undo the formula that `aim` uses.'
  - The label is placed from the canvas's corner, so you need only the canvas's `clientWidth` and `clientHeight`.
mistakes:
  no-label:
    name: The label is never shown
    why: The selection is right. But the label starts with `hidden` set to true, and it stays out of sight until you clear that.
    symptom: A selected piece has no name.
  label-not-flipped:
    name: The label's y is not flipped
    why: NDC counts up, but CSS counts `top` downwards. The way back to pixels needs the same flip as the way there.
    symptom: The label is as far below the middle as its piece is above it.
  buffer-pixels:
    name: The label is placed in the drawing buffer's pixels
    why: '`canvas.width` counts the pixels that are drawn, and a sharp screen has several of those for each CSS pixel. HTML is placed in CSS pixels, which `clientWidth` counts.'
    symptom: The label is right on one screen, and far off on another.
  label-placed-once:
    name: The label is placed only at the click
    why: The label is HTML, so it does not move with the scene. Each time that the camera moves, its piece is drawn at another pixel. Place it in every frame.
    symptom: The room turns, and the label stays behind.
  label-stays:
    name: The label outlives the selection
    why: When nothing is selected, your code leaves the label as it was. It needs to be hidden again.
    symptom: A name hangs over a piece that is no longer selected.
  miss-ignored:
    name: A click on nothing is ignored
    why: Clicking an empty place is how people put a selection down. A miss is an answer too, so pass it on as `null`.
    symptom: Once something is selected, something always is.
  through-the-toolbar:
    name: It picks through the toolbar
    why: A click on a button bubbles up to the window, and your listener takes it for a click in the scene. The canvas never gets such a click.
    symptom: Pressing a button changes the selection.
  last-hover:
    name: The last hover is selected
    why: A mouse hovers over a piece before it clicks, but a finger lands with no move at all. So on a touch screen the last hover is somewhere else. Pick again at the click.
    symptom: On a phone, a tap selects nothing, or the piece from before.
  no-unit:
    name: The label's place never reaches the page
    why: If you set `left` and `top`, look at their unit. A length in CSS needs one straight after its number, as in `'20px'`, and the browser silently ignores a value without it.
    symptom: The label shows, but stays in a corner.
