title: Small models cannot be picked
task: This should return the pointer's NDC. Each of the two functions looks right by itself.
values:
  x: The pointer’s x, from the canvas’s left edge
  y: The pointer’s y, from the canvas’s bottom edge
hints:
  - Follow a click on the top edge through both functions.
  - Which way does y count when it leaves `glPixel`? Which way does the last line expect?
mistakes:
  flipped-twice:
    name: y is flipped twice, or not at all
    why: Events count y from the top, and NDC counts it from the bottom. So it needs exactly one flip. Two cancel out.
    symptom: A large model in the middle can be picked. Small ones above or below it never can.
  both-negated:
    name: x is flipped as well
    praise: y is now right.
    why: x runs to the right in every one of these spaces.
    symptom: The pick is mirrored about the middle column.
  sign-alone:
    name: Only one sign is changed
    why: A flip changes the sign of the whole of y, constant included. Check that the top edge gives 1, and the bottom edge −1.
    symptom: Every pick is a whole canvas too high or too low.
