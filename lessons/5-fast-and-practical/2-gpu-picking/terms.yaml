id-buffer:
  id:
    means: A number that names a model, drawn as a colour.
    everyday: true
  id buffer: A picture of the scene with an id in every pixel.
  render target: A picture that is drawn off the screen.
  read-back: Fetching pixels from the GPU.
spoilt:
  antialiasing: Smoothing edges by averaging. It spoils ids.
  hex colours: Taken as sRGB and converted, which spoils ids.
methods:
  shader: A program that runs on the GPU.
