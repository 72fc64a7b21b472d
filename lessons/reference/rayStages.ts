import type { WorkedFormula } from '#kit/reference';
import { RAY_EXAMPLE as values } from './rayExample.ts';

const tex = String.raw;

export const RAY_LEAD = {
  text: tex`In the example, the eye is at $\fixed{eye}$ and looks along $-z$, with a field of view of $\fixed{fov}^\circ$.`,
  values,
};

export const RAY_STAGES: readonly WorkedFormula[] = [
  {
    title: 'Pointer to screen',
    place: 'pointer#box',
    stage: 'screen',
    note: 'Measure the corner at every event. Leave the pixel ratio out.',
    formula: [
      tex`\screen{\text{pixel}} = \frac{\text{client} - \text{corner}}{\text{scale}} - \text{inset}`,
    ],
    given: [
      tex`\text{client } \fixed{client}`,
      tex`\text{corner } \fixed{corner}`,
      tex`\text{scale } \fixed{layout.scale.x} \quad \text{inset } \fixed{layout.inset.x}`,
    ],
    result: [tex`\screen{\text{pixel} = \fixed{pixel}}`],
    values,
  },
  {
    title: 'Screen to NDC',
    place: 'screen-to-ndc#across',
    stage: 'ndc',
    note: 'The canvas is $W$ by $H$. Only $y$ flips.',
    formula: [
      tex`\ndc{x_\text{ndc}} = \frac{2\,\screen{x}}{W} - 1`,
      tex`\ndc{y_\text{ndc}} = 1 - \frac{2\,\screen{y}}{H}`,
    ],
    given: [tex`W = \fixed{size.width}`, tex`H = \fixed{size.height}`],
    result: [tex`\ndc{x_\text{ndc} = \fixed{ndc.x}}`, tex`\ndc{y_\text{ndc} = \fixed{ndc.y}}`],
    values,
  },
  {
    title: 'NDC to view: the shortcut',
    place: 'ndc-to-view#shortcut',
    stage: 'view',
    note: tex`For a centred perspective camera. $f_x$ and $f_y$ start the diagonal of $P$.`,
    formula: [
      tex`\view{d} = \left(\frac{\ndc{x_\text{ndc}}}{f_x},\ \frac{\ndc{y_\text{ndc}}}{f_y},\ -1\right)`,
      tex`\view{o} = (0, 0, 0)`,
    ],
    given: [tex`f_x = \fixed{focal.x}`, tex`f_y = \fixed{focal.y}`],
    result: [tex`\view{d = \fixed{shortcut}}`],
    values,
  },
  {
    title: 'NDC to view: any camera',
    place: 'ndc-to-view#any-camera',
    stage: 'view',
    note: tex`Unproject at NDC’s $z = 0.25$ for $a$, and at $0.75$ for $b$.`,
    formula: [
      tex`\view{d} = \view{b} - \view{a}`,
      tex`\view{o} = \view{a} - \frac{a_z}{d_z}\,\view{d}`,
    ],
    given: [],
    result: [
      tex`\view{a = \fixed[2]{nearer}}`,
      tex`\view{b = \fixed[2]{farther}}`,
      tex`\view{o = \fixed{viewRay.origin}}`,
    ],
    values,
  },
  {
    title: 'View to world',
    place: 'view-to-world#directions',
    stage: 'world',
    note: '$C = V^{-1}$. Then normalise $d$, so that $t$ is a distance.',
    formula: [
      tex`\world{o_\text{world}} = C \begin{bmatrix}\view{o_\text{view}} \\ 1\end{bmatrix}`,
      tex`\world{d_\text{world}} = C \begin{bmatrix}\view{d_\text{view}} \\ 0\end{bmatrix}`,
    ],
    given: [tex`C \text{ moves by } \fixed{eye}`],
    result: [
      tex`\world{o = \fixed{worldRay.origin}}`,
      tex`\world{d = \fixed[2]{worldRay.direction}}`,
    ],
    values,
  },
  {
    title: 'World to object',
    place: 'world-to-object#one-ray',
    stage: 'object',
    note: 'Do not normalise. Then $t$ is still the world distance.',
    formula: [
      tex`\object{o_\text{object}} = M^{-1} \begin{bmatrix}\world{o_\text{world}} \\ 1\end{bmatrix}`,
      tex`\object{d_\text{object}} = M^{-1} \begin{bmatrix}\world{d_\text{world}} \\ 0\end{bmatrix}`,
    ],
    given: [
      tex`M \text{ scales } x \text{ by } \fixed{stretch} \text{, then moves by } \fixed{move}`,
    ],
    result: [
      tex`\object{o = \fixed{objectRay.origin}}`,
      tex`\object{d = \fixed[2]{objectRay.direction}}`,
    ],
    values,
  },
  {
    title: 'A normal, back to world',
    place: 'world-to-object#inverse-transpose',
    stage: 'world',
    note: 'Then normalise it.',
    formula: [tex`\world{n_\text{world}} = (M^{-1})^\mathsf{T}\,\object{n_\text{object}}`],
    given: [tex`\text{the same } M`, tex`n_\text{object} = \fixed{objectNormal}`],
    result: [tex`\world{n_\text{world} = \fixed[2]{worldNormal}}`],
    values,
  },
];
