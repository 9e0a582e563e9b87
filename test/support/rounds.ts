/** Made-up scores of 20 items by three raters, from 1 to 5: before a rubric was reworded, and after. */
export const BEFORE = '233 142 343 224 453 132 334 245 321 443 232 354 123 432 253 344 212 535 323 442'.split(' ');
export const AFTER = '111 222 333 444 555 222 334 444 111 555 333 223 444 555 111 333 222 445 333 444'.split(' ');

export const EXPERTS = ['Expert A', 'Expert B', 'Expert C'];

/** From a separate script: ordinal alpha by the coincidence matrix, and 10,000 resamples of items for the limits. */
export const EXPECTED = {
  before: 0.2073591305,
  after: 0.9685098695,
  pooled: 0.6351674885,
  limits: { independent: [0.564, 0.998], paired: [0.559, 1.001] },
  /** Of the 60 pairs of scores, those that straddle 1|2, 2|3, 3|4 and 4|5. */
  straddling: { before: [10, 24, 26, 10], after: [0, 2, 2, 2] },
};

/** Rows of `id,rater,score,round`. */
export const roundRows = (scores: string[], round: string, firstItem = 1): string[] =>
  scores.flatMap((three, item) => EXPERTS.map((rater, at) => `i${firstItem + item},${rater},${three[at]},${round}`));

export const csvOf = (header: string, ...rows: string[][]) => `${[header, ...rows.flat()].join('\n')}\n`;

export const CLARITY = {
  name: 'clarity',
  task: 'Tell citizens about a public service.',
  dimensions: [
    {
      id: 'clarity',
      name: 'Clarity',
      question: 'Would a citizen understand this on first reading?',
      pass: 4,
      levels: ['Not clear', 'Hard to follow', 'Partly clear', 'Clear', 'Very clear'].map((label, index) => ({
        value: index + 1,
        label,
        description: `The text is ${label.toLowerCase()}.`,
      })),
    },
  ],
};
