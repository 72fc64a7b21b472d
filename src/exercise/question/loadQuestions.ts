import type { Question } from './question.ts';

const QUESTIONS = import.meta.glob<readonly Question[]>('/lessons/*/*/questions.ts', {
  import: 'default',
});

/** Each lesson's questions are a chunk of their own. */
export async function loadQuestions(lessonFolder: string): Promise<readonly Question[]> {
  return (await QUESTIONS[`/lessons/${lessonFolder}/questions.ts`]?.()) ?? [];
}

export async function loadQuestion(lessonFolder: string, id: string): Promise<Question> {
  const question = (await loadQuestions(lessonFolder)).find((candidate) => candidate.id === id);
  if (!question) throw new Error(`lessons/${lessonFolder}/questions.ts has no question "${id}".`);
  return question;
}
