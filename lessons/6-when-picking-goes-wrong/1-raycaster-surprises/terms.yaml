hidden:
  parent:
    means: An object that holds others. They move and hide with it.
    everyday: true
  LOD: 'Level of detail: a fine or a coarse model, by distance.'
layers:
  layers, mask:
    means: Sets of objects; a number with a binary digit for each.
    everyday: true
cut-away:
  clipping plane: { means: A plane that cuts away everything on one side of it., printed: false }
holes:
  alpha: How solid a spot of a texture is, from 0 to 1.
displaced:
  displacement map: A texture that moves vertices on the GPU.
shear:
  shear: A matrix whose columns are not at right angles.
