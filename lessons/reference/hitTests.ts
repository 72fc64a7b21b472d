import type { WorkedFormula } from '#kit/reference';
import { BOX, PLANE, SEGMENT, SPHERE, TRIANGLE } from './hitExamples.ts';

const tex = String.raw;

export const HIT_LEAD = tex`The ray is $o + t\,d$, for $t \ge 0$. The smallest $t$ wins. The examples use the world ray above.`;

export const HIT_TESTS: readonly WorkedFormula[] = [
  {
    title: 'Plane',
    place: 'spheres-and-boxes#plane',
    stage: 'hit',
    note: tex`Through $q$, with normal $n$. It is a miss if $n \cdot d = 0$, or $t < 0$.`,
    formula: [tex`t = \frac{n \cdot (q - o)}{\world{n \cdot d}}`],
    given: [tex`q = \fixed{point}`, tex`n = \fixed{normal}`],
    result: [tex`t = \fixed{t}`, tex`o + t\,d = \fixed{hit}`],
    values: PLANE,
  },
  {
    title: 'Sphere',
    place: 'spheres-and-boxes#sphere',
    stage: 'hit',
    note: '$d$ has length 1. It is a miss if $k > r$. Take the first root that is not negative.',
    formula: [
      tex`t_\text{mid} = (\text{centre} - o) \cdot d`,
      tex`\first{k} = |o + t_\text{mid}\,d - \text{centre}|`,
      tex`t = t_\text{mid} \pm \sqrt{\object{r}^2 - \first{k}^2}`,
    ],
    given: [tex`\text{centre} = \fixed{centre}`, tex`r = \fixed{radius}`],
    result: [
      tex`t_\text{mid} = \fixed{closest.t}`,
      tex`\first{k = \fixed{closest.gap}}`,

      tex`t = \fixed{t}`,
    ],
    values: SPHERE,
  },
  {
    title: 'Box',
    place: 'spheres-and-boxes#slab',
    stage: 'hit',
    note: tex`Likewise for $y$ and $z$. The smaller $t$ is the entry. If $d_x = 0$, the slab allows every $t$ or none.`,
    formula: [
      tex`t = (\text{min}_x - o_x) / d_x \ \text{ and } \ (\text{max}_x - o_x) / d_x`,
      tex`\text{near} = \max(0,\ \text{entries})`,
      tex`\text{far} = \min(\text{exits})`,
      tex`\text{hit if near} \le \text{far}`,
    ],
    given: [tex`\text{min} = \fixed{min}`, tex`\text{max} = \fixed{max}`],
    result: [
      tex`\first{x\text{: } \fixed{slabs.x.near} \text{ to } \fixed{slabs.x.far}}`,
      tex`\second{y\text{: } \fixed{slabs.y.near} \text{ to } \fixed{slabs.y.far}}`,
      tex`\third{z\text{: } \fixed{slabs.z.near} \text{ to } \fixed{slabs.z.far}}`,
      tex`\text{near} = \fixed{near} \qquad \text{far} = \fixed{far}`,
    ],
    values: BOX,
  },
  {
    title: 'Triangle: Möller-Trumbore',
    place: 'triangles#moller-trumbore',
    stage: 'hit',
    note: tex`It is a hit if $u, v, t \ge 0$ and $u + v \le 1$. If $\det = 0$, it is a miss. At the front, $\det > 0$.`,
    formula: [
      tex`\first{e_1} = b - a \quad \second{e_2} = c - a \quad \det = \first{e_1} \cdot n_2`,
      tex`n_1 = (o - a) \times \first{e_1} \qquad n_2 = \world{d} \times \second{e_2}`,
      tex`(\first{u}, \second{v}, \world{t}) = ((o - a) \cdot n_2,\ \world{d} \cdot n_1,\ \second{e_2} \cdot n_1) \,/ \det`,
    ],
    given: [tex`a = \fixed{a}`, tex`b = \fixed{b}`, tex`c = \fixed{c}`],
    result: [
      tex`\det = \fixed{det}`,
      tex`\first{u = \fixed{u}}`,
      tex`\second{v = \fixed{v}}`,
      tex`\world{t = \fixed{t}}`,
    ],
    values: TRIANGLE,
  },
  {
    title: 'Segment',
    place: 'beyond-meshes#lines',
    stage: 'hit',
    note: tex`$d$ has length 1. It is a hit if $k$ is within the threshold. If $e'$ is zero, $s = 0$. If $t < 0$, use $t = 0$, and $e$ for $e'$.`,
    formula: [
      tex`\object{e} = b - a \qquad \first{e'} = \object{e} - (\object{e} \cdot d)\,d`,
      tex`s = (o - a) \cdot \first{e'} \,/\, (\first{e'} \cdot \first{e'}) \text{, clamped to } [0, 1]`,
      tex`p = a + s\,\object{e}`,
      tex`\world{t} = (p - o) \cdot d`,
      tex`k = |o + t\,d - p|`,
    ],
    given: [tex`a = \fixed{a}`, tex`b = \fixed{b}`],
    result: [
      tex`s = \fixed{s}`,
      tex`p = \fixed{point}`,
      tex`\world{t = \fixed{t}}`,
      tex`k = \fixed[2]{gap}`,
    ],
    values: SEGMENT,
  },
];
