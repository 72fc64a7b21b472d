title: Pick only what is drawn
task: The Delete key hides the selected piece, but a hidden piece can still be clicked. Mend the program, so that a click behaves as if hidden pieces were not there. You may use `Picker` from `'picklab'`, or stay with Raycaster.
hints:
  - Only the piece's own `visible` is false. The mesh that is hit, further down, still says true.
  - Either leave hidden pieces out before you cast, or look past them in the list of hits. `Picker` does this for you, if you set `visibleOnly`.
mistakes:
  hidden-is-picked:
    name: A hidden piece is still picked
    why: A ray takes no notice of `visible`. Asking `hit.object` does not help either, since it is the group above it that was hidden.
    symptom: A click on empty floor selects a piece that was deleted.
  hidden-blocks:
    name: A hidden piece still blocks the ray
    why: You see that the nearest hit is hidden, and call the click a miss. But something that is drawn may come after it in the list.
    symptom: Where a deleted piece stood, what is behind it cannot be clicked.
  hidden-swallows-click:
    name: A click on a hidden piece does nothing
    why: You stop as soon as the nearest hit is hidden. To the user nothing is there, so the click should go on to whatever is behind, or clear the selection.
    symptom: Some patches of the floor ignore clicks.
