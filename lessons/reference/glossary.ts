// In the course's order. Keep a term and its meaning to about 60 characters: one line on paper.
import type { Glossary } from '#kit/reference';

export const GLOSSARY: Glossary = {
  'pipeline#click': {
    picking: 'Finding what is under the pointer.',
    hit: 'The spot that a pick finds.',
    vertex: 'A corner of a model’s triangles.',
  },
  'pipeline#world': {
    space: 'An origin and three axes to measure from.',
    'world matrix': '$M$, from object space to world space.',
  },
  'pipeline#view': {
    'view matrix': '$V$, from world space to view space.',
    depth: 'How far in front of the camera a point is: view space’s $-z$.',
    frustum: 'What the camera sees: a pyramid with its tip cut off.',
    'near plane, far plane': 'The two ends of the frustum.',
  },
  'pipeline#clip': {
    'projection matrix': '$P$, from view space to clip space.',
    clipped: 'Cut away for lying outside the frustum.',
  },
  'pipeline#divide': { NDC: 'Normalised device coordinates: clip space, divided by $w$.' },
  'pipeline#depth': { ray: 'A line that has a start and no end.' },
  'pointer#buffer': { 'pixel ratio': 'Buffer pixels to one CSS pixel, along each side.' },
  'pointer#lock': {
    'absolute, relative': 'Where the pointer is; how far it moved.',
    clamp: 'Cut a number back to the nearer end of its range.',
  },
  'screen-to-ndc#square': { 'viewport transform': 'Stretches NDC’s square over the canvas.' },
  'ndc-to-view#lens': { 'field of view': 'The angle from the frustum’s top to its bottom.' },
  'ndc-to-view#width': { aspect: 'The picture’s width divided by its height.' },
  'ndc-to-view#shortcut': {
    'focal terms': 'The first two entries on the diagonal of $P$.',
    shortcut: 'Dividing NDC by the focal terms to get a direction.',
  },
  'ndc-to-view#other-cameras': {
    perspective: 'With far things drawn smaller.',
    centred: 'With NDC $(0, 0)$ straight ahead.',
    orthographic: 'With no perspective, so the rays are parallel.',
    'off-centre': 'With the picture slid sideways, but not turned.',
  },
  'ndc-to-view#unproject': {
    inverse: 'The matrix that undoes another.',
    unprojection: 'Multiplying by $P^{-1}$, then dividing by $w$.',
  },
  'view-to-world#directions': {
    point: 'A position. It has $w = 1$, so a move changes it.',
    direction: 'An arrow. It has $w = 0$, so a move leaves it alone.',
  },
  'view-to-world#example': { normalising: 'Dividing a vector by its length.' },
  'world-to-object#normals': { normal: 'A direction at right angles to a surface.' },
  'world-to-object#inverse-transpose': { transpose: 'A matrix with its rows and columns swapped.' },
  'conventions#handedness': {
    'right-handed': 'With $x$ right and $y$ up, $z$ points towards you.',
    'left-handed': 'With $x$ right and $y$ up, $z$ points away from you.',
  },

  'screen-rectangles#rectangle': {
    'bounding rectangle': 'The smallest upright one around a shape.',
  },
  'screen-rectangles#refine': {
    mesh: 'A model’s list of triangles.',
    sliver: 'A long, thin triangle.',
  },
  'spheres-and-boxes#bounds': { bounds: 'A simple shape around a model, tested first.' },
  'spheres-and-boxes#slab': { slab: 'The space between two opposite walls of a box.' },
  'triangles#weights': {
    'barycentric coordinates': 'The corners’ weights: $1 - u - v$, $u$, $v$.',
  },
  'triangles#solve': {
    'cross product': 'A vector at right angles to two others.',
    determinant: 'What the triangle test divides by. It is 0 if parallel.',
  },
  'triangles#moller-trumbore': {
    'Möller-Trumbore': 'A triangle test that finds $t$, $u$ and $v$ at once.',
  },
  'triangles#sides': {
    'back face': 'A triangle seen from behind.',
    material: 'Says how a model is drawn.',
    front: 'The side from which a triangle’s corners run anticlockwise.',
  },
  'triangles#texture': { 'texture coordinates': 'Where a vertex lies in an image.' },
  'area-test#sum': { 'area test': 'Tests a point by the three pieces that it cuts.' },
  'area-test#fragile': { tolerance: 'How far two numbers may differ and count as equal.' },
  'area-test#signed': { 'signed area': 'An area that is negative once its piece turns over.' },
  'area-test#sealed': { watertight: 'Lets no ray slip through an edge that triangles share.' },
  'meshes#every-triangle': { face: 'A triangle, known by its place in the mesh’s list.' },
  'meshes#cap': { cap: 'The most hits to return. Sort before you cut.' },

  'heightmaps#paint': { heightmap: 'A grey image in which each pixel is a height.' },
  'heightmaps#entries': {
    RAW: 'A file that holds the heights, row by row, and nothing else.',
    samples: 'The entries of a heightmap.',
  },
  'heightmaps#vertices': {
    spacing: 'The distance across one cell of a terrain.',
    'height scale': 'What a sample is multiplied by to give $y$.',
  },
  'heightmaps#triangles': { winding: 'The order of a triangle’s corners. It sets the front.' },
  'heightmaps#texture': { texture: 'An image that colours a surface.' },
  'heightmaps#light': { diffuse: 'Lit by how squarely the surface faces the sun.' },
  'picking-terrain#levels': {
    'min/max levels': 'Lowest and highest ground, in ever larger blocks.',
  },
  'picking-terrain#unit': { units: 'The pieces of a strategy game.' },

  'bvh#build': {
    'bounding volume hierarchy, BVH': 'A tree of boxes inside boxes.',
    node: 'One box of a tree.',
    root: 'A tree’s top node. Also a $t$ where a line meets a sphere.',
    children: 'The two nodes that a node is cut into.',
    leaf: 'A node with no children. Only leaves keep triangles.',
  },
  'bvh#walk': { entry: 'The $t$ at which a ray enters a box.' },
  'bvh#cost': { 'surface area heuristic': 'Prices a cut by each box’s area × triangles.' },
  'bvh#race': { refitting: 'Measuring a tree’s boxes again, and keeping its cuts.' },
  'gpu-picking#id-buffer': {
    id: 'A number that names a model, drawn as a colour.',
    'id buffer': 'A picture of the scene with an id in every pixel.',
    'render target': 'A picture that is drawn off the screen.',
    'read-back': 'Fetching pixels from the GPU.',
  },
  'gpu-picking#spoilt': {
    antialiasing: 'Smoothing edges by averaging. It spoils ids.',
    'hex colours': 'Taken as sRGB and converted, which spoils ids.',
  },
  'gpu-picking#methods': { shader: 'A program that runs on the GPU.' },
  'beyond-meshes#instances': { instance: 'One drawn copy of a mesh, with a matrix of its own.' },
  'beyond-meshes#poses': {
    'morph target': 'An offset for each vertex, added by a weight.',
    skinning: 'Moving each vertex by a blend of its bones’ matrices.',
  },
  'beyond-meshes#sprites': { sprite: 'An image that stays parallel to the camera’s picture.' },
  'beyond-meshes#points': {
    'closest approach': 'Where a ray comes nearest to a point or a line.',
    threshold: 'How near a ray must pass to hit a point or a line.',
  },
  'selection#select': { hover: 'Pick at every move, and mark what is found.' },
  'selection#marquee': { marquee: 'A rectangle dragged out to select what is inside.' },
  'selection#keys': { focus: 'The unit that the keys have reached.' },
  'raycaster-surprises#hidden': {
    parent: 'An object that holds others. They move and hide with it.',
    LOD: 'Level of detail: a fine or a coarse model, by distance.',
    'layers, mask': 'Sets of objects; a number with a binary digit for each.',
  },
  'raycaster-surprises#cut-away': { alpha: 'How solid a spot of a texture is, from 0 to 1.' },
  'raycaster-surprises#displaced': {
    'displacement map': 'A texture that moves vertices on the GPU.',
  },
  'raycaster-surprises#shear': { shear: 'A matrix whose columns are not at right angles.' },
  'bug-clinic#two-clicks': {
    'scale, shift': 'A wrong pick lands at scale × pixel + shift.',
  },
  'bug-clinic#shift': { viewport: 'The part of a canvas that one camera draws into.' },
};
