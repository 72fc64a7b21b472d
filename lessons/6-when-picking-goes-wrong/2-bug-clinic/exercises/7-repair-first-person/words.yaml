title: Every shot hits one spot
task: This should return the NDC that the player aims at. While the pointer is locked, `crosshair` is the pixel at which the game draws its sight, measured from the canvas's top left corner. In this game that is not always the centre. While the pointer is free, `crosshair` is null.
values:
  x: The pointer’s x, from the canvas’s left edge
  y: The pointer’s y, from the canvas’s top edge
hints:
  - What does a locked pointer report as its position?
  - The crosshair is already measured from the canvas. A free pointer must still work.
mistakes:
  frozen-position:
    name: A locked pointer's position is used
    why: Under pointer lock, events repeat the position at which the lock began. Only the movements change. Aim through the crosshair.
    symptom: Once the game has taken over the mouse, every shot lands on one spot, wherever you aim.
  always-the-centre:
    name: The crosshair is taken to be at the centre
    why: In many games it is. This one moves its crosshair, so use the pixel that you are given.
    symptom: Every shot lands in the middle of the picture.
  corner-subtracted:
    name: The corner is subtracted from the crosshair
    why: The crosshair already counts from the canvas's corner. Only a client position needs that step.
    symptom: Shots land beside the crosshair, unless the game fills the window.
