import { counted, defineText, type Language } from '../../../domain/language.ts';
import { ALPHA } from '../../../domain/thresholds.ts';
import { badge, type Span, type Tone } from '../../../platform/render/document.ts';
import { formats } from '../../../platform/render/format.ts';
import type { AgreementFinding, AgreementReport, AlphaReading, DimensionAgreement } from '../../api/agreement.ts';
import { earlierGoldText, sampleWarningText } from '../caveats.ts';
import { namedLevel } from '../levels.ts';
import { AGREEMENT_TEXT } from './text.ts';

export const READING_TONES: Record<AlphaReading, Tone> = {
  reliable: 'good',
  tentative: 'warn',
  unreliable: 'bad',
  unknown: 'muted',
};

export const readingBadge = (reading: AlphaReading, language: Language): Span =>
  badge(AGREEMENT_TEXT[language].readings[reading], READING_TONES[reading]);

/** Do the reviewers agree? One sentence, which does not call reliable what could still be unreliable. */
export function headline({ reading, alpha }: DimensionAgreement, language: Language): string {
  const unsure = reading === 'reliable' && alpha.value !== null && alpha.low < ALPHA.tentative;
  return unsure ? AGREEMENT_TEXT[language].unsure : AGREEMENT_TEXT[language].headlines[reading];
}

/** The same for several dimensions: it names those that fare worst. */
export function overallAnswer(
  { dimensions }: AgreementReport,
  language: Language,
): Required<Pick<Span, 'text' | 'tone'>> {
  const named = (reading: AlphaReading): string[] =>
    dimensions.filter((one) => one.reading === reading).map(({ name }) => name);
  const worst =
    (['unreliable', 'tentative', 'unknown'] as const).find((reading) => named(reading).length > 0) ?? 'reliable';
  return {
    text: AGREEMENT_TEXT[language].overall[worst](formats(language).list(named(worst))),
    tone: READING_TONES[worst],
  };
}

export const AGREEMENT_STEPS = defineText<Record<DimensionAgreement['nextStep'], string>>(
  {
    add_reviewer: 'Have a second reviewer score the same items.',
    add_overlap: 'Have two or more reviewers score the same items.',
    rate_more: 'Have two or more reviewers score more of the same items, to narrow the interval.',
    vary_items: 'Add items that deserve the other levels, so that agreement can be told from chance.',
    fix_rubric:
      'Talk through the disputed items, rewrite the levels that get confused, add worked examples and score again.',
    refine_rubric: 'Sharpen the boundary between the levels that get confused, with a worked example on each side.',
    proceed: 'Settle the remaining disputes, and compare a judge with this gold.',
  },
  {
    add_reviewer: 'Peça a um segundo avaliador que avalie os mesmos itens.',
    add_overlap: 'Peça a dois ou mais avaliadores que avaliem os mesmos itens.',
    rate_more: 'Peça a dois ou mais avaliadores que avaliem mais itens em comum, para estreitar o intervalo.',
    vary_items: 'Inclua itens que mereçam os outros níveis, para distinguir concordância de acaso.',
    fix_rubric:
      'Discutam os itens divergentes, reescrevam os níveis que se confundem, incluam exemplos comentados e avaliem de novo.',
    refine_rubric:
      'Deixe mais nítida a fronteira entre os níveis que se confundem, com um exemplo comentado de cada lado.',
    proceed: 'Desempate as divergências que restam e compare um juiz com este gabarito.',
  },
);

export function findingText(finding: AgreementFinding, dimension: DimensionAgreement, language: Language): string {
  const f = formats(language);
  switch (finding.kind) {
    case 'dominant_level': {
      const level = namedLevel(dimension, finding.level, language);
      const [share, alpha, ac] = [f.percent(finding.share), f.number(finding.alpha), f.number(finding.gwetAC)];
      return {
        en: `${share} of the scores are ${level}, so reviewers would often agree by luck. That is why alpha is low (${alpha}) while Gwet's AC is high (${ac}). Alpha decides, because it shows whether they agree on the rare cases.`,
        pt: `${share} das notas são ${level}, então os avaliadores concordariam muitas vezes por sorte. Por isso o alfa é baixo (${alpha}) e o AC de Gwet é alto (${ac}). Vale o alfa, que mostra se eles concordam nos casos raros.`,
      }[language];
    }
    case 'mixed_versions': {
      const versions = f.list(finding.versions.map(String));
      const { version, alpha } = dimension.versions.find((one) => one.version === finding.versions.at(-1))!;
      const alone = alpha.value !== null && f.estimate(alpha);
      return {
        en: `These figures pool scores given under rubric versions ${versions}, which have the same levels.${alone ? ` Under version ${version} alone, alpha is ${alone}.` : ''}`,
        pt: `Estes números juntam notas dadas nas versões ${versions} da rubrica, que têm os mesmos níveis.${alone ? ` Só na versão ${version}, o alfa é ${alone}.` : ''}`,
      }[language];
    }
    case 'earlier_gold':
      return earlierGoldText(finding, language);
    case 'not_random':
      return {
        en: `${counted('en', finding.ratings, 'score is', 'scores are')} of flagged or picked items, which tend to be harder than the rest.`,
        pt: `${counted('pt', finding.ratings, 'nota é', 'notas são')} de itens sinalizados ou escolhidos, que costumam ser mais difíceis.`,
      }[language];
    default:
      return sampleWarningText(finding, language);
  }
}
