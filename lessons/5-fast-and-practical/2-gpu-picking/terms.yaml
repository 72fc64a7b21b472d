id-buffer:
  id:
    means: A number that names a model, drawn as a colour.
    everyday: true
  id buffer: A picture of the scene with an id in every pixel.
  render target: A picture that is drawn off the screen.
  read-back: Fetching pixels from the GPU.
one-pixel:
  frustum culling:
    { means: Skipping the models whose bounds lie outside the frustum., printed: false }
spoilt:
  antialiasing: Smoothing edges by averaging. It spoils ids.
hex:
  sRGB:
    {
      means: 'A screen’s scale of colour, which spends more of its values on dark shades.',
      printed: false,
    }
  hex colours: Taken as sRGB and converted, which spoils ids.
methods:
  shader: A program that runs on the GPU.
