// Each patient's question. Only the build reads it, so it adds nothing to the page's script.

/** A wrong cause has a `why`: the evidence in the figure that rules it out. */
interface Cause {
  readonly text: string;
  readonly right?: true;
  readonly why?: string;
}

interface Diagnosis {
  readonly ask: string;
  readonly causes: readonly Cause[];
}

export const DIAGNOSES: Readonly<Record<string, Diagnosis>> = {
  'repair-in-a-page': {
    ask: 'The canvas is 800 pixels wide, and starts 120 into a window of 1280. The pixel ratio is 1.6.',
    causes: [
      {
        text: "It divides by the drawing buffer's size",
        why: 'A ratio of 1.6 would give this scale, but it would leave the corner still. Here the shift is not zero.',
      },
      { text: 'It measures the window, not the canvas', right: true },
      {
        text: 'It counts a wide border as picture',
        why: 'A border is the same on both sides, so it would leave the centre still. Here the centre moves.',
      },
    ],
  },

  'repair-on-a-laptop': {
    ask: 'Picks are right on an office monitor, but not on this laptop, whose pixel ratio is 1.25.',
    causes: [
      {
        text: 'It multiplies the position by the ratio',
        why: 'Picks would then overshoot, with a scale of 1.25. These fall short.',
      },
      {
        text: 'It uses an old field of view',
        why: 'A wrong lens scales about the centre of the picture. Here the still point is the corner.',
      },
      { text: "It divides by the buffer's size", right: true },
    ],
  },

  'repair-after-scrolling': {
    ask: 'The page was scrolled down by 60 pixels when the picker started, and is now scrolled by 170.',
    causes: [
      { text: "It reuses the canvas's old rectangle", right: true },
      {
        text: 'It subtracts the scroll from clientY',
        why: 'That would be off by the whole scroll, 170 pixels. These arrows are shorter.',
      },
      {
        text: 'It reads pageY in place of clientY',
        why: 'That would add the scroll, so picks would land 170 pixels below the pointer. These land above it.',
      },
    ],
  },

  'repair-split-view': {
    ask: 'The figure shows only the viewport, which starts 120 pixels into a canvas 920 wide.',
    causes: [
      {
        text: "It never subtracts the viewport's corner",
        why: 'Then x would be 120 too large, and the arrows would point to the right.',
      },
      {
        text: "It divides by the whole canvas's width",
        why: 'That would change the scale, so the arrows would differ in length. These are all alike.',
      },
      { text: "It subtracts the viewport's corner twice", right: true },
    ],
  },

  'repair-while-moving': {
    ask: 'In this game the pointer, the camera and the models all move, and picks go wrong only now and then.',
    causes: [
      {
        text: "The pointer's position is stale",
        why: 'A wrong pixel still gives a ray from the eye, with the same error at every depth. See where this ray starts.',
      },
      { text: "The camera's matrix is stale", right: true },
      {
        text: "The models' matrices are stale",
        why: 'The ray would then be right, so any hit would land under the pointer, and there would be no arrows.',
      },
    ],
  },

  'repair-small-models': {
    ask: 'A large model in the middle can be picked, but small ones above or below it never can.',
    causes: [
      { text: 'It flips y once too often', right: true },
      {
        text: 'It flips x in place of y',
        why: 'Then both axes would be mirrored, and the arrows would cross at the centre. Here x has a scale of 1.',
      },
      {
        text: 'It negates y, but does not add 1',
        why: 'That would move every pick down by half the canvas, with a scale of 1. Here y has a scale of −1.',
      },
    ],
  },

  'repair-first-person': {
    ask: 'The game has locked the pointer, and yours stands for its crosshair. Every shot lands on one spot.',
    causes: [
      {
        text: 'It always casts straight ahead',
        why: 'Every shot would then land at the centre, (400, 200). These land elsewhere.',
      },
      {
        text: 'It takes movementX for a position',
        why: 'Movements are only a few pixels, so the shots would land by the top left corner.',
      },
      { text: 'It still reads clientX and clientY', right: true },
    ],
  },

  'repair-on-a-tablet': {
    ask: 'A mouse picks well, but a tap never picks anything. Your pointer stands for a finger.',
    causes: [
      { text: 'It reads clientX from a touch event', right: true },
      {
        text: 'It picks at the last hovered position',
        why: 'That would be a real ray through the wrong pixel, so the arrows would all meet there. Here there is no ray.',
      },
      {
        text: "It multiplies by the tablet's pixel ratio",
        why: 'Taps near the top left would still land close to the finger. Here even those land nowhere.',
      },
    ],
  },

  'repair-near-the-edges': {
    ask: 'Since the page was restyled, picks are right at the centre and a little off near the edges.',
    causes: [
      {
        text: 'It uses an old field of view',
        why: 'That would draw similar arrows, but from the right NDC. In the log, the NDC is already wrong.',
      },
      { text: 'It counts a border as picture', right: true },
      {
        text: "It divides by the buffer's size",
        why: 'That would spoil the NDC too, but it would leave the corner still, and not the centre.',
      },
    ],
  },

  'repair-after-porting': {
    ask: 'On this canvas of 720 × 400, picks fall short to the left and right.',
    causes: [
      {
        text: 'It divides the pixel by the wrong width',
        why: "Then the NDC would be wrong, but in the log it agrees with the healthy picker's.",
      },
      {
        text: 'Its aspect is height over width',
        why: "An aspect of 1 / 1.8 in place of 1.8 would give a scale of 0.31. Compare that with this patient's.",
      },
      { text: 'Its aspect has lost its fraction', right: true },
    ],
  },

  'repair-flat-view': {
    ask: 'With this orthographic camera, picks crowd towards the middle.',
    causes: [
      { text: 'It builds perspective rays', right: true },
      {
        text: 'It casts straight ahead from the eye',
        why: 'Every pick would then land exactly at the centre. In the log, this direction changes with the pointer.',
      },
      {
        text: 'It uses an old zoom',
        why: 'The rays would still be parallel, with an origin that follows the pointer. In the log, this origin never moves.',
      },
    ],
  },

  'repair-small-patch': {
    ask: "Only a small patch of the scene can be picked. Move the pointer, and watch the ray's direction.",
    causes: [
      {
        text: 'It unprojects with w = 0',
        why: 'That direction would still turn as the pointer moves. This one never changes.',
      },
      { text: 'It never divides its points by w', right: true },
      {
        text: 'It divides, but never subtracts the eye',
        why: 'That adds the eye to a very long vector, so the error would be slight, and the direction would follow the pointer.',
      },
    ],
  },

  'repair-drawn-inwards': {
    ask: "Every ray leans towards one place in the scene. Move the pointer, and watch the ray's direction.",
    causes: [
      {
        text: 'It subtracts two undivided points',
        why: 'Only a multiple of the eye would be left, so all the rays would be parallel. This direction turns with the pointer.',
      },
      {
        text: 'It divides by w, but never subtracts the eye',
        why: 'That direction would be eye + 100 d. The stray eye is added, so rays would lean slightly away from the origin.',
      },
      { text: 'It unprojects a point with w = 0', right: true },
    ],
  },

  'repair-picks-behind': {
    ask: 'A click on the small parcel often selects the large block behind it.',
    causes: [
      {
        text: 'It keeps the farthest of its hits',
        why: "Then it would also fail where only the floor lies behind the parcel. Point at the parcel's lower left, where it is right.",
      },
      { text: 'It compares distances in object space', right: true },
      {
        text: 'It skips front faces instead of back faces',
        why: "It would then hit the parcel's own far side, which is still nearer than the block.",
      },
    ],
  },

  'repair-from-inside': {
    ask: 'The outside of this open crate can be picked, but clicks on its inside go straight through.',
    causes: [
      { text: "It never tests a triangle's back", right: true },
      {
        text: "The crate's bounding sphere is stale",
        why: 'A sphere rejects a ray whichever face it would meet. These crosses follow the opening, and spare the outer wall beside it.',
      },
      {
        text: 'The crate is wound backwards',
        why: 'That would swap front and back, so the inside would be hit and the outside missed.',
      },
    ],
  },
};
