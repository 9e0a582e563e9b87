import type { Estimate } from '../../../domain/estimate.ts';
import type { Language } from '../../../domain/language.ts';
import { roundInText, roundTitle } from '../../../domain/rounds.ts';
import {
  type Block,
  type Blocks,
  badge,
  blocks,
  chart,
  list,
  note,
  numeric,
  type Span,
  type Tone,
  table,
} from '../../../platform/render/document.ts';
import { formats, UNKNOWN } from '../../../platform/render/format.ts';
import type { AgreementReport, DimensionAgreement, LatestRound, RoundChange } from '../../api/agreement.ts';
import { reasonText } from '../../api/null-reasons.ts';
import type { Words } from '../../api/results.ts';
import { shortLevel } from '../levels.ts';
import { inSequence, itemCount } from '../results.ts';
import { alphaChart } from './charts.ts';
import { findingText } from './findings.ts';
import { ROUNDS_TEXT } from './rounds-text.ts';
import { sharedItems } from './sections.ts';
import { AGREEMENT_TEXT } from './text.ts';

type Step = LatestRound['step'];

export const STEP_TONES: Record<Step, Tone> = {
  another_round: 'bad',
  fresh_items: 'warn',
  score_more: 'muted',
  label: 'good',
};
const WORST_FIRST = Object.keys(STEP_TONES) as Step[];

/** One dimension's rounds, as far as the last that measured it. */
export interface RoundsView extends LatestRound {
  rounds: { name: string; figures: DimensionAgreement; change: RoundChange | undefined }[];
  last: DimensionAgreement;
  /** From the round just before, if that measured the dimension too. */
  change: (RoundChange & { before: Estimate }) | undefined;
}

export const hasRounds = ({ latestRound = [] }: AgreementReport): boolean => latestRound.length > 0;

export function roundsView(report: AgreementReport, id: string): RoundsView | undefined {
  const latest = report.latestRound?.find((one) => one.id === id);
  if (!latest) return undefined;
  const rounds = report
    .rounds!.map(({ name, dimensions }) => ({
      name,
      figures: dimensions.find((one) => one.id === id)!,
      change: report.changes!.find((one) => one.id === id && one.to === name),
    }))
    .filter(({ figures }) => figures.items > 0);
  const { figures: last, change } = rounds.at(-1)!;
  const before = rounds.find(({ name }) => name === change?.from)?.figures.alpha;
  return { ...latest, rounds, last, change: change && before && { ...change, before } };
}

/** A dimension that no round measured is read by its pooled figure. */
export function stepOn(report: AgreementReport, { id, reading }: DimensionAgreement): Step {
  const pooled = reading === 'reliable' ? 'label' : reading === 'unknown' ? 'score_more' : 'another_round';
  return report.latestRound?.find((one) => one.id === id)?.step ?? pooled;
}

/** The dimension that most needs work: the lowest alpha or, where there is none, the most shared items. */
export function leastAgreed(report: AgreementReport): DimensionAgreement {
  const rank = (one: DimensionAgreement): number => (hasRounds(report) ? WORST_FIRST.indexOf(stepOn(report, one)) : 0);
  const alpha = (one: DimensionAgreement): number => (roundsView(report, one.id)?.last ?? one).alpha.value ?? 2;
  return report.dimensions.toSorted((a, b) => rank(a) - rank(b) || alpha(a) - alpha(b) || b.items - a.items)[0]!;
}

export function overallInRounds(report: AgreementReport, language: Language): { text: string; tone: Tone } {
  const worst = stepOn(report, leastAgreed(report));
  const names = report.dimensions.filter((one) => stepOn(report, one) === worst).map(({ name }) => name);
  return { text: ROUNDS_TEXT[language].overall[worst](formats(language).list(names)), tone: STEP_TONES[worst] };
}

export function roundHeadline({ step, round, outside }: RoundsView, language: Language): string {
  const text = ROUNDS_TEXT[language];
  return text.headlines[step](outside ? text.outside : text.inRound(roundInText(round, language)));
}

/** "0.29 → 0.92", or the one figure after a first round. */
export function alphaArrow({ change, last }: RoundsView, language: Language): string {
  const alphas = change ? [change.before, last.alpha] : [last.alpha];
  return alphas.map(({ value }) => formats(language).number(value, 2)).join(' → ');
}

function signedEstimate(change: Estimate, language: Language): string {
  const { signed } = formats(language);
  if (change.value === null) return UNKNOWN;
  return `${signed(change.value)} (${signed(change.low)} ${language === 'pt' ? 'a' : 'to'} ${signed(change.high)})`;
}

/** The figures under the headline, with the items that each rests on. */
export function roundFigures(view: RoundsView, language: Language): Words {
  const [text, f] = [ROUNDS_TEXT[language], formats(language)];
  const { round, last, change, outside } = view;
  const name = roundInText(round, language);
  const moved = change?.alpha.value === null ? undefined : change?.alpha;
  return inSequence([
    outside !== null && [
      `${text.outsideFigure(outside.version, f.estimate(outside.alpha, 2))} ${AGREEMENT_TEXT[language].itemCount(outside.items)}. ${text.outsideDecides}`,
    ],
    moved
      ? text.went(roundInText(change!.from, language), name, alphaArrow(view, language))
      : last.alpha.value !== null && text.alphaIn(name, f.estimate(last.alpha, 2)),
    moved !== undefined &&
      text.change(signedEstimate(moved, language)) +
        text.moved[moved.low > 0 ? 'rose' : moved.high < 0 ? 'fell' : 'unclear'],
    [
      `${text.measuredOn(name, AGREEMENT_TEXT[language].reviewerCount(last.raters))} `,
      itemCount(last.items, sharedItems(last, { round }), language),
      '.',
    ],
  ]);
}

/** What qualifies the latest round's figures. */
export function roundRemarks({ last, change, seenBefore }: RoundsView, language: Language): Block[] {
  const text = ROUNDS_TEXT[language];
  const warned = last.findings.some(({ kind }) => kind === 'small_sample');
  const sentences = [
    last.alpha.value === null && reasonText(last.alpha.reason, language),
    seenBefore > 0 && text.memory(seenBefore),
    ...last.findings.map((finding) => findingText(finding, last, language)),
    change?.mayBeNarrow && !warned && text.narrow,
  ].filter((sentence) => typeof sentence === 'string');
  return blocks(sentences.length > 0 && list(sentences));
}

export function roundsChart({ rounds }: RoundsView, language: Language): Block {
  const rows = rounds.map(({ name, figures }) => ({ label: roundTitle(name, language), estimate: figures.alpha }));
  return chart(() => alphaChart(rows, language));
}

export function roundsTable({ rounds }: RoundsView, language: Language): Block {
  const [text, words, f] = [ROUNDS_TEXT[language], AGREEMENT_TEXT[language], formats(language)];
  return table(
    [text.round, numeric(words.items), numeric(words.agreement), numeric(words.alpha), numeric(text.changeTitle)],
    rounds.map(({ name, figures, change }) => [
      roundTitle(name, language),
      { text: f.count(figures.items), target: { items: sharedItems(figures, { round: name }) } },
      f.percent(figures.percentAgreement.value),
      f.estimate(figures.alpha, 2),
      change ? signedEstimate(change.alpha, language) : UNKNOWN,
    ]),
  );
}

/** A smaller move is about one pair of scores in a round of the usual size. */
const NOTABLE_MOVE = 0.05;

export function boundariesTable({ change, last }: RoundsView, language: Language): Blocks {
  if (!change?.boundaries.length) return false;
  const [text, f] = [ROUNDS_TEXT[language], formats(language)];
  const trend = (move: number): Span =>
    Math.abs(move) < NOTABLE_MOVE
      ? badge(text.trends.same, 'muted')
      : move < 0
        ? badge(text.trends.better, 'good')
        : badge(text.trends.worse, 'bad');
  return [
    table(
      [text.boundary, numeric(roundTitle(change.from, language)), numeric(roundTitle(change.to, language)), text.trend],
      change.boundaries.map(({ a, b, before, after }) => [
        text.against(shortLevel(last, a, language), shortLevel(last, b, language)),
        f.percent(before),
        f.percent(after),
        trend(after - before),
      ]),
    ),
    note(text.boundariesHelp),
  ];
}

/** The pooled figure, which passes no judgement once there are rounds. */
export const pooledSentence = ({ alpha }: DimensionAgreement, language: Language): string | false =>
  alpha.value !== null && ROUNDS_TEXT[language].pooledHelp(formats(language).estimate(alpha, 2));
