viewport:
  viewport transform: Stretches NDC’s square over the canvas.
