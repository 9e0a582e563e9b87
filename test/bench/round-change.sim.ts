// How often the interval of the change in alpha between two rounds holds the true change. Prints a table of
// docs/statistics.md. RUNS sets the samples per cell.

import { TableBuilder } from '../../server/domain/rating-table.ts';
import { lastRatings } from '../../server/domain/rounds.ts';
import type { Dimension } from '../../server/domain/rubric.ts';
import { scaleOf } from '../../server/domain/scale.ts';
import { analyseAgreement } from '../../server/reports/analysis/agreement.ts';
import { type Random, seededRandom } from '../../server/stats/random.ts';
import { FIVE_LEVELS, PASS_FAIL } from '../support/tables.ts';

const RUNS = Number(process.env.RUNS ?? 1000);
const FLOOR = 0.92;
const RATERS = ['a', 'b', 'c'].map((name) => ({ name, kind: 'human' as const }));

/** Each rater gives an item its true score, or slips and gives any item's. Alpha is then (1 − slip)². */
function twoRounds(dimension: Dimension, slips: number[], size: number, same: boolean, random: Random) {
  const { points } = scaleOf(dimension);
  const draw = () => points[Math.floor(random() * points.length)];
  const truths = Array.from({ length: 2 * size }, draw);
  const builder = new TableBuilder();
  for (const [index, slip] of slips.entries()) {
    for (let at = 0; at < size; at++) {
      const item = same ? at : index * size + at;
      for (const rater of RATERS.keys())
        builder.add({ item, rater, dimension: 0, round: index + 1, score: random() < slip ? draw() : truths[item] });
    }
  }
  const items = truths.map((_, item) => ({ id: String(item) }));
  return lastRatings(builder.build([dimension], items, RATERS, ['1', '2']));
}

function coverage(dimension: Dimension, alphas: number[], size: number, same: boolean) {
  const random = seededRandom(size);
  const [slips, truth] = [alphas.map((alpha) => 1 - Math.sqrt(alpha)), alphas[1] - alphas[0]];
  let [held, warned] = [0, 0];
  for (let run = 0; run < RUNS; run++) {
    const [{ alpha, mayBeNarrow }] = analyseAgreement(twoRounds(dimension, slips, size, same, random)).changes;
    held += Number(alpha.value !== null && alpha.low <= truth && truth <= alpha.high);
    warned += Number(mayBeNarrow);
  }
  const mark = held / RUNS >= FLOOR ? '' : warned / RUNS >= 0.95 ? '†' : '!';
  if (mark === '!') process.exitCode = 1;
  return `${((100 * held) / RUNS).toFixed(1)}${mark}`;
}

const COLUMNS = [20, 40].flatMap((size) => [false, true].map((same) => ({ size, same })));
console.log(
  `| Scale | True alphas | ${COLUMNS.map(({ size, same }) => `${size} ${same ? 'same' : 'fresh'}`).join(' | ')} |`,
);
console.log(`|---|---|${'--:|'.repeat(COLUMNS.length)}`);
for (const [name, dimension] of Object.entries({ 'Two levels': PASS_FAIL, 'Five levels': FIVE_LEVELS })) {
  for (const alphas of [
    [0.3, 0.9],
    [0.5, 0.5],
    [0.7, 0.85],
  ]) {
    const cells = COLUMNS.map(({ size, same }) => coverage(dimension, alphas, size, same));
    console.log(`| ${name} | ${alphas.join(' → ')} | ${cells.join(' | ')} |`);
  }
}
