import { docsLoader, i18nLoader } from '@astrojs/starlight/loaders';
import { docsSchema, i18nSchema } from '@astrojs/starlight/schema';
import { file, glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';
import { CHOICES } from './ui/lesson/choices.ts';
import { STAGE_IDS } from './ui/lesson/stages.ts';

/** An entry's id is its folder under lessons/, such as `1-pointer-to-ray/3-screen-to-ndc`. */
const folderOf = ({ entry }: { entry: string }): string => entry.slice(0, entry.lastIndexOf('/'));

export const collections = {
  docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }),
  i18n: defineCollection({ loader: i18nLoader(), schema: i18nSchema() }),
  /** The page on the library is the manual's. */
  manual: defineCollection({ loader: glob({ base: './docs', pattern: 'picker.md' }) }),
  chapters: defineCollection({
    loader: glob({ base: './lessons', pattern: '*/chapter.json', generateId: folderOf }),
    schema: z.object({ title: z.string(), summary: z.string() }),
  }),
  plans: defineCollection({
    loader: glob({ base: './lessons', pattern: '*/plan.yaml', generateId: folderOf }),
    // What is to be shown is a lesson's slug, a slash and a step's id.
    schema: z.strictObject({
      goal: z.string(),
      lecture: z
        .array(
          z.strictObject({ minutes: z.number().int(), do: z.string(), show: z.array(z.string()) }),
        )
        .refine(
          (rows) => rows.reduce((sum, { minutes }) => sum + minutes, 0) === 50,
          'A lecture takes 50 minutes.',
        ),
      misconceptions: z.array(
        z.strictObject({ belief: z.string(), answer: z.string(), show: z.string() }),
      ),
      reading: z.string(),
    }),
  }),
  /** A chapter's review.yaml, and a lesson's check.yaml. */
  choices: defineCollection({
    loader: glob({
      base: './lessons',
      pattern: ['*/review.yaml', '*/*/check.yaml'],
      generateId: folderOf,
    }),
    schema: z.strictObject({ questions: CHOICES }),
  }),
  ways: defineCollection({
    loader: file('./lessons/ways.yaml'),
    schema: z.strictObject({
      id: z.string(),
      order: z.number(),
      title: z.string(),
      summary: z.string(),
      lessons: z.array(z.string()),
    }),
  }),
  lessons: defineCollection({
    loader: glob({ base: './lessons', pattern: '*/*/lesson.mdx', generateId: folderOf }),
    schema: z.object({
      title: z.string(),
      summary: z.string(),
      minutes: z.number().int().positive(),
      stages: z.array(z.enum(STAGE_IDS)).min(1),
      /** The slugs of the lessons that it builds on directly. */
      needs: z.array(z.string()),
      objectives: z.array(z.string()).min(1),
    }),
  }),
};
