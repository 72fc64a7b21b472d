// Two people's texts for one box become one, sentence by sentence. Nothing that is here is dropped.

const LABEL = /^\[From the file of .*\]$/;
const LETTER = /\p{L}/u;

/** Sentences and lines, each with the space before it. Joined, they are the text again. */
function piecesOf(text: string): string[] {
  return text.split(/(?<=[.!?])(?=\s)|(?<=\S)(?=[ \t]*\n)|(?<=[。！？])/);
}

export function sentencesOf(text: string): string[] {
  return piecesOf(text)
    .map((piece) => piece.trim())
    .filter(Boolean);
}

/** Adds the sentences of `theirs` that are new. One that was seen before, and is gone, was removed on purpose. */
export function mergeTexts(
  ours: string,
  theirs: string,
  author: string,
  wasSeen: (sentence: string) => boolean,
): string {
  const pieces = piecesOf(theirs);
  const sentences = pieces.map((piece) => piece.trim());
  const isLacking = (sentence: string): boolean =>
    !ours.includes(sentence) && !LABEL.test(sentence);
  const isNew = sentences.map((sentence) => isLacking(sentence) && !wasSeen(sentence));
  if (!isNew.includes(true)) return ours;

  // They only wrote on from our text.
  const hasRemoved = sentences.some((sentence) => isLacking(sentence) && wasSeen(sentence));
  if (!hasRemoved && theirs.includes(ours.trim())) return theirs;

  // A label, a list's "2." or a closing brace means nothing alone, so it goes with its neighbour.
  const isWords = (sentence: string): boolean => LETTER.test(sentence) && !LABEL.test(sentence);
  const isBrought = (sentence: string, at: number): boolean => {
    if (isNew[at] || isWords(sentence)) return isNew[at] === true;
    const next = sentences.findIndex((other, i) => i > at && isWords(other));
    const last = sentences.findLastIndex((other, i) => i < at && isWords(other));
    const opens = LABEL.test(sentence) || /^\d+\.$/.test(sentence);
    return isNew[opens ? next : last] === true;
  };
  const news = pieces
    .filter((piece, i) => isBrought(piece.trim(), i))
    .join('')
    .trim();
  if (ours.trim() === '') return news;
  const isLabelled = LABEL.test(sentencesOf(news)[0] ?? '');
  return `${ours}\n\n${isLabelled ? '' : `[From the file of ${author}]\n`}${news}`;
}
