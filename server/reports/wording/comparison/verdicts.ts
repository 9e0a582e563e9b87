import type { Estimate } from '../../../domain/estimate.ts';
import { defineText, type Language } from '../../../domain/language.ts';
import { badge, type Span, type Tone } from '../../../platform/render/document.ts';
import type { DimensionComparison, JudgeComparison } from '../../api/comparison.ts';
import type { NextStep, Verdict } from '../../api/verdict.ts';

export const VERDICTS = defineText<Record<Verdict, { name: string; meaning: string }>>(
  {
    trust: { name: 'trust', meaning: 'Good enough to stand in for a reviewer.' },
    triage: { name: 'triage', meaning: 'Good for sorting work, not for deciding.' },
    undecided: { name: 'undecided', meaning: 'The data cannot tell yet.' },
    reject: { name: 'reject', meaning: 'Not to be relied on.' },
  },
  {
    trust: { name: 'confiar', meaning: 'Pode substituir um avaliador.' },
    triage: { name: 'triagem', meaning: 'Serve para ordenar o trabalho, não para decidir.' },
    undecided: { name: 'indefinido', meaning: 'Os dados ainda não permitem dizer.' },
    reject: { name: 'rejeitar', meaning: 'Não é confiável.' },
  },
);

export const NEXT_STEPS = defineText<Record<NextStep, string>>(
  {
    fix_rubric:
      'Rewrite the levels that reviewers confuse, add worked examples and review again. Then judge the judges.',
    rescore_gold: 'Have the team score the early gold again, under the rubric that it now agrees on.',
    label_more: 'Have people review more items, picked at random.',
    label_rare_levels: 'Have people review more random items, until the rarer levels are well represented.',
    settle_items: 'Settle the disputes, so that the hard cases count too.',
    fix_replies: 'Read the invalid replies, mend the prompt or the token limit, and have the judge score again.',
    score_missing: 'Have the judge score the gold items that it has not scored.',
    calibrate: 'Improve the judge to correct its lean, and measure it again on other items.',
    improve_judge: 'Let people decide. Use the judge’s mistakes to improve the prompt, or try a stronger model.',
    replace_judge: 'Try another model or rewrite the prompt.',
    use_and_monitor: 'Put it to work, and keep reviewing a small random sample to catch any drift.',
  },
  {
    fix_rubric:
      'Reescreva os níveis que os avaliadores confundem, inclua exemplos comentados e avalie de novo. Depois, julgue os juízes.',
    rescore_gold: 'Peça à equipe que avalie de novo o gabarito antigo, com a rubrica em que ela agora concorda.',
    label_more: 'Peça às pessoas que avaliem mais itens, sorteados ao acaso.',
    label_rare_levels:
      'Peça às pessoas que avaliem mais itens sorteados, até os níveis raros estarem bem representados.',
    settle_items: 'Desempate as divergências, para que os casos difíceis também contem.',
    fix_replies: 'Leia as respostas inválidas, corrija o prompt ou o limite de tokens e peça as notas ao juiz de novo.',
    score_missing: 'Peça ao juiz as notas que faltam nos itens do gabarito.',
    calibrate: 'Melhore o juiz para corrigir sua tendência e meça de novo em outros itens.',
    improve_judge:
      'Deixe a decisão com as pessoas. Use os erros do juiz para melhorar o prompt, ou tente um modelo mais forte.',
    replace_judge: 'Tente outro modelo ou reescreva o prompt.',
    use_and_monitor: 'Use-o, e continue avaliando uma pequena amostra aleatória para notar qualquer desvio.',
  },
);

export const VERDICT_TONES: Record<Verdict, Tone> = {
  trust: 'good',
  triage: 'warn',
  undecided: 'muted',
  reject: 'bad',
};

export const BEST_FIRST: Verdict[] = ['trust', 'triage', 'undecided', 'reject'];

export const verdictBadge = (verdict: Verdict, language: Language): Span =>
  badge(VERDICTS[language][verdict].name, VERDICT_TONES[verdict]);

/** On two levels weighting changes nothing, so the plainer name is used. */
export function decidingStatistic(judge: JudgeComparison | undefined): JudgeComparison['statistic'] {
  return !judge || judge.confusion?.labels.length === 2 ? 'kappa' : judge.statistic;
}

/** The figure that decides the judge's verdict. */
export const decidingFigure = (judge: JudgeComparison): Estimate => judge[judge.statistic];

const descending = (a: Estimate, b: Estimate): number => (b.value ?? -9) - (a.value ?? -9);

export function byAccuracy<T extends { accuracy: Estimate }>(judges: T[]): T[] {
  return judges.toSorted((a, b) => descending(a.accuracy, b.accuracy));
}

/** The best judge first: by verdict, then by the deciding figure, since accuracy alone misleads. */
export function byMerit({ judges }: DimensionComparison): JudgeComparison[] {
  return judges.toSorted(
    (a, b) =>
      BEST_FIRST.indexOf(a.verdict) - BEST_FIRST.indexOf(b.verdict) || descending(decidingFigure(a), decidingFigure(b)),
  );
}
