same-click:
  graphics API:
    means: The calls through which a program uses the graphics card, such as OpenGL or WebGPU.
    printed: false
handedness:
  right-handed: With $x$ right and $y$ up, $z$ points towards you.
  left-handed: With $x$ right and $y$ up, $z$ points away from you.
rows:
  column vector: { means: 'A vector written upright, to the right of its matrix.', printed: false }
  row vector: { means: 'A vector written on its side, to the left of its matrix.', printed: false }
memory:
  column-major: { means: Stored one column after another., printed: false }
  row-major: { means: Stored one row after another., printed: false }
