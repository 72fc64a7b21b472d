// Questions with options: a chapter's closing review, and the check that opens a lesson of the primer.
import { z } from 'astro/zod';

export const CHOICES = z.array(
  z.strictObject({
    ask: z.string(),
    /** Each says why it is right, or which mistake leads to it. */
    options: z
      .array(
        z.strictObject({
          text: z.coerce.string(),
          why: z.string(),
          right: z.boolean().default(false),
        }),
      )
      .min(3)
      .refine(
        (options) => options.filter(({ right }) => right).length === 1,
        'One option must be right.',
      ),
    /** The step that teaches it: a lesson's slug, a slash and the step's id. */
    step: z.string(),
  }),
);

export type Choice = z.infer<typeof CHOICES>[number];
