import type { AnyNode } from 'acorn';
import type { Instrumented, Site } from './instrument.ts';

export interface Step extends Site {
  /** Its place in the recording. */
  readonly time: number;
  readonly value: unknown;
}

export const MOST_STEPS = 12_000;
const LONGEST_TEXT = 48;

/** Everything that a student's code worked out in one case, in order. */
export class Recording {
  readonly steps: readonly Step[];
  readonly program: AnyNode;
  readonly javaScript: string;
  private readonly parents: Instrumented['parents'];
  private readonly byNode = new Map<AnyNode, Step[]>();

  /** `told` comes from the sandbox: pairs of a site's number and a value's. */
  constructor(
    { sites, program, parents, javaScript }: Instrumented,
    told: { steps: readonly number[]; values: readonly unknown[] },
  ) {
    this.program = program;
    this.parents = parents;
    this.javaScript = javaScript;
    const steps: Step[] = [];
    for (let i = 0; i < told.steps.length; i += 2) {
      const site = sites[told.steps[i] ?? -1];
      if (!site) continue;
      const step = { ...site, time: steps.length, value: told.values[told.steps[i + 1] ?? -1] };
      steps.push(step);
      if (site.kind !== 'value') continue;
      if (!this.byNode.has(site.node)) this.byNode.set(site.node, []);
      this.byNode.get(site.node)?.push(step);
    }
    this.steps = steps;
  }

  get nodes(): AnyNode[] {
    return [...this.parents.keys()];
  }

  parentOf(node: AnyNode | undefined): AnyNode | undefined {
    return node && this.parents.get(node);
  }

  /** The nodes around this one, from the nearest outwards. */
  around(node: AnyNode): AnyNode[] {
    const parent = this.parentOf(node);
    return parent ? [parent, ...this.around(parent)] : [];
  }

  /** Each time that an expression was worked out. */
  stepsOf(node: AnyNode): readonly Step[] {
    return this.byNode.get(node) ?? [];
  }

  /** The last time that an expression was worked out, up to this time. */
  latest(node: AnyNode, time: number): Step | undefined {
    return this.stepsOf(node).findLast((step) => step.time <= time);
  }

  source(node: AnyNode): string {
    return this.javaScript.slice(node.start, node.end);
  }

  /** For a message: on one line, cut short, and between backticks. */
  quoted(node: AnyNode): string {
    const text = this.source(node).replace(/\s+/g, ' ').replaceAll('`', "'");
    return `\`${text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text}\``;
  }
}

export function lineOf(node: AnyNode): number {
  return node.loc?.start.line ?? 1;
}
