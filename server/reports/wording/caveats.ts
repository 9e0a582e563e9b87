import type { SampleWarning } from '../../domain/estimate.ts';
import { counted, defineText, type Language } from '../../domain/language.ts';
import { formats } from '../../platform/render/format.ts';
import type { EarlierGold } from '../api/agreement.ts';

const CAUSES = defineText(
  {
    lead: 'Left out',
    unsettled: 'unsettled items',
    examples: 'items used as worked examples',
    selected: 'items flagged or picked rather than drawn at random',
    single: 'scores of items that only one person scored',
    notApplicable: '“not applicable” scores',
    practice: 'practice scores',
    notBlind: 'scores given after seeing another',
    dev: 'judge scores on items that the judge was tuned on (dev)',
  },
  {
    lead: 'Ficaram de fora',
    unsettled: 'itens sem consenso',
    examples: 'itens usados como exemplos comentados',
    selected: 'itens sinalizados ou escolhidos, e não sorteados',
    single: 'notas de itens que só uma pessoa avaliou',
    notApplicable: 'notas “não se aplica”',
    practice: 'notas de treino',
    notBlind: 'notas dadas depois de ver outra',
    dev: 'notas de juiz em itens usados para ajustá-lo (dev)',
  },
);

type Cause = Exclude<keyof typeof CAUSES.en, 'lead'>;

/** What the figures do not use, and why; null when they use everything. */
export function leftOutText(counts: Partial<Record<Cause, number>>, language: Language): string | null {
  const causes = (Object.entries(counts) as [Cause, number][])
    .filter(([, count]) => count > 0)
    .map(([cause, count]) => `${CAUSES[language][cause]} (${formats(language).count(count)})`);
  return causes.length > 0 ? `${CAUSES[language].lead}: ${causes.join('; ')}.` : null;
}

/** Says why a 95% interval may cover less than it claims. */
export function sampleWarningText(warning: SampleWarning, language: Language): string {
  const needed = formats(language).count(warning.needed);
  const items = counted(language, warning.items, 'item', language === 'pt' ? 'itens' : 'items');
  if (warning.kind === 'small_sample') {
    return {
      en: `With only ${items}, the intervals may be too narrow; they hold from about ${needed}.`,
      pt: `Com apenas ${items}, os intervalos podem estar estreitos demais; eles valem a partir de uns ${needed}.`,
    }[language];
  }
  if (warning.kind === 'few_disagreements') {
    const count = formats(language).count(warning.disagreements);
    return {
      en: `Disagreements are so rare (${count} in ${items}) that the coefficients’ intervals may be too narrow; they hold from about ${needed} disagreements.`,
      pt: `As divergências são tão raras (${count} em ${items}) que os intervalos dos coeficientes podem estar estreitos demais; eles valem a partir de umas ${needed} divergências.`,
    }[language];
  }
  const outside = formats(language).count(Math.round(warning.outside));
  return {
    en: `Few scores lie outside the commonest level (about ${outside} of ${items}), so the intervals may be too narrow; they hold from about ${needed} such items.`,
    pt: `Poucas notas ficam fora do nível mais comum (cerca de ${outside} de ${items}), então os intervalos podem estar estreitos demais; eles valem a partir de uns ${needed} itens assim.`,
  }[language];
}

/** Why some gold is weak though the reviewers now agree. */
export function earlierGoldText({ items, alpha, later }: EarlierGold, language: Language): string {
  const [then, now] = [alpha, later].map((value) => formats(language).number(value, 2));
  return {
    en: `The gold of ${counted('en', items, 'item', 'items')} rests on scores from when the reviewers still disagreed (alpha ${then}; on later scores it is ${now}).`,
    pt: `O gabarito de ${counted('pt', items, 'item', 'itens')} vem de notas de quando os avaliadores ainda divergiam (alfa ${then}; nas notas posteriores, ele é ${now}).`,
  }[language];
}
