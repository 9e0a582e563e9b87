import { wordsIn } from '../domain/names.ts';

const wordsOf = (text: string): Set<string> => new Set(wordsIn(text));

/**
 * Ranks texts by their likeness to another, the likest first: the cosine over the words that they have, with rare words
 * counting more. It needs no database, so a judge's file chooses the same cases wherever it is used.
 */
export function similarityRanker(texts: string[]): (text: string) => number[] {
  const known = texts.map(wordsOf);
  const holders = new Map<string, number>();
  for (const words of known) for (const word of words) holders.set(word, (holders.get(word) ?? 0) + 1);
  // Whole numbers add up alike on every machine.
  const weights = new Map(
    [...holders].map(([word, count]) => [word, Math.round(1000 * Math.log(1 + texts.length / count) ** 2)]),
  );
  const weightOf = (words: string[]): number => words.reduce((sum, word) => sum + weights.get(word)!, 0);
  const lengths = known.map((words) => Math.sqrt(weightOf([...words])) || 1);
  return (text) => {
    const given = wordsOf(text);
    const likeness = known.map((words, at) => weightOf([...words].filter((word) => given.has(word))) / lengths[at]!);
    return [...known.keys()].sort((a, b) => likeness[b]! - likeness[a]! || a - b);
  };
}
