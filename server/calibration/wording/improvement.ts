import type { Estimate } from '../../domain/estimate.ts';
import { counted, defineText, grouped, type Language } from '../../domain/language.ts';
import type { Rubric } from '../../domain/rubric.ts';
import { dimensionName } from '../../domain/scale.ts';
import { SIMILAR_SHOWN } from '../../judges/api/judge-settings.ts';
import {
  type Block,
  type Blocks,
  badge,
  blocks,
  heading,
  list,
  note,
  numeric,
  paragraph,
  table,
} from '../../platform/render/document.ts';
import { formats } from '../../platform/render/format.ts';
import {
  type Attempt,
  type Change,
  MIN_LABELS,
  type Outcome,
  type SearchMethod,
  type SearchPlan,
  type SearchSummary,
} from '../api/improvement.ts';
import { describeMap, gainsTable, recommendation, validationLegend } from './validation.ts';

export const IMPROVE_TEXT = defineText(
  {
    title: 'Improving the judge',
    lacking: (more: number, dev: number, validation: number) =>
      `People need to score ${counted('en', more, 'more random item', 'more random items')} first. A search takes ${MIN_LABELS} with gold in dev and ${MIN_LABELS} in validation, and there are ${dev} and ${validation}.`,
    cost: (calls: number, input: number, output: number) =>
      `At most ${counted('en', calls, 'call', 'calls')}: roughly ${grouped('en', input)} input tokens and ${grouped('en', output)} output tokens.`,
    enough: (full: number) =>
      `Every method can be tried with ${grouped('en', full)}. Calls that are not needed are not made.`,
    short: (full: number) =>
      `It takes ${grouped('en', full)} to try every method on all the labelled items, so it may try fewer.`,
    resumes: 'The replies of an earlier search are on record and cost nothing, so it may take far fewer.',
    leftOut: (names: string) => `Left as it is, for lack of labels: ${names}.`,
    methods: {
      rubric: 'the current rubric',
      guidelines: 'guidelines',
      examples: 'corrected examples',
      similar: 'similar cases',
      shorter: 'no worked examples',
      map: 'a map of scores',
    } as Record<SearchMethod, string>,
    asItIs: 'The judge as it is',
    nothing: 'Nothing better was found',
    nothingWhy: 'No candidate clearly beat the judge on dev items that it had not learned from.',
    cutShort: 'The budget left some methods untried.',
    refused: (count: number) =>
      `${counted('en', count, 'guideline was', 'guidelines were')} refused for quoting an item.`,
    columns: {
      dimension: 'Dimension',
      before: 'Before',
      after: 'After',
      people: 'People with each other',
      items: 'Items',
    },
    legend:
      'How often the judge matches gold on validation items, with 95% intervals, beside how often two people give an item the same score.',
    meanError: 'mean error',
    tokens: (before: number, after: number) =>
      before === after
        ? `About ${grouped('en', after)} prompt tokens for each item, as before.`
        : `About ${grouped('en', after)} prompt tokens for each item, where it took ${grouped('en', before)}.`,
    changes: 'What changed',
    newRubric: 'The wording of the current rubric',
    guideline: 'Guideline',
    example: 'Example',
    similar: (cases: number) =>
      `With each item, up to ${SIMILAR_SHOWN} most like it among ${counted('en', cases, 'scored case', 'scored cases')}`,
    worked: (count: number) => `${counted('en', count, 'worked example', 'worked examples')} of the rubric`,
    map: 'Map',
    tried: 'What was tried',
    triedColumns: { candidate: 'Candidate', right: 'Right on dev' },
    triedLegend:
      'Each was scored on dev items that it did not learn from. One item apart counts as equal, and the shorter prompt then wins.',
    chosen: 'chosen',
    dropped: 'dropped early',
  },
  {
    title: 'Melhoria do juiz',
    lacking: (more, dev, validation) =>
      `Antes, as pessoas precisam avaliar mais ${counted('pt', more, 'item sorteado', 'itens sorteados')}. A busca exige ${MIN_LABELS} com gabarito no ajuste e ${MIN_LABELS} na validação, e há ${dev} e ${validation}.`,
    cost: (calls, input, output) =>
      `No máximo ${counted('pt', calls, 'chamada', 'chamadas')}: cerca de ${grouped('pt', input)} tokens de entrada e ${grouped('pt', output)} de saída.`,
    enough: (full) =>
      `Com ${grouped('pt', full)} dá para testar todos os métodos. Chamadas desnecessárias não são feitas.`,
    short: (full) =>
      `São precisas ${grouped('pt', full)} para testar todos os métodos em todos os itens avaliados, então a busca pode testar menos.`,
    resumes: 'As respostas de uma busca anterior estão registradas e nada custam, então podem ser bem menos.',
    leftOut: (names) => `Fica como está, por falta de notas: ${names}.`,
    methods: {
      rubric: 'a rubrica atual',
      guidelines: 'orientações',
      examples: 'exemplos corrigidos',
      similar: 'casos parecidos',
      shorter: 'sem exemplos comentados',
      map: 'conversão das notas',
    },
    asItIs: 'O juiz como está',
    nothing: 'Nada melhor foi encontrado',
    nothingWhy: 'Nenhum candidato superou claramente o juiz em itens de ajuste com os quais não aprendeu.',
    cutShort: 'O orçamento não deu para testar todos os métodos.',
    refused: (count) =>
      `${counted('pt', count, 'orientação foi recusada', 'orientações foram recusadas')} por citar um item.`,
    columns: { dimension: 'Dimensão', before: 'Antes', after: 'Depois', people: 'Pessoas entre si', items: 'Itens' },
    legend:
      'Quanto o juiz acerta o gabarito nos itens de validação, com intervalos de 95%, ao lado de quanto duas pessoas dão a mesma nota a um item.',
    meanError: 'erro médio',
    tokens: (before, after) =>
      before === after
        ? `Cerca de ${grouped('pt', after)} tokens de prompt por item, como antes.`
        : `Cerca de ${grouped('pt', after)} tokens de prompt por item; antes eram ${grouped('pt', before)}.`,
    changes: 'O que mudou',
    newRubric: 'O texto da rubrica atual',
    guideline: 'Orientação',
    example: 'Exemplo',
    similar: (cases) =>
      `Com cada item, até ${SIMILAR_SHOWN} mais parecidos com ele entre ${counted('pt', cases, 'caso avaliado', 'casos avaliados')}`,
    worked: (count) => `${counted('pt', count, 'exemplo comentado', 'exemplos comentados')} da rubrica`,
    map: 'Conversão',
    tried: 'O que foi testado',
    triedColumns: { candidate: 'Candidato', right: 'Acertos no ajuste' },
    triedLegend:
      'Cada um foi medido em itens de ajuste com os quais não aprendeu. Um item de diferença conta como empate, e então vence o prompt mais curto.',
    chosen: 'escolhido',
    dropped: 'descartado cedo',
  },
);

export const lackingSentence = ({ lacking, labels }: SearchPlan, language: Language): string =>
  IMPROVE_TEXT[language].lacking(lacking.dev + lacking.validation, labels.dev, labels.validation);

/** What a budget would cost and buy. */
export function costSentences(plan: SearchPlan, budget: number, language: Language): string[] {
  const text = IMPROVE_TEXT[language];
  const calls = Math.min(budget, plan.mostCalls);
  return [
    text.cost(calls, calls * plan.inputTokens, calls * plan.outputTokens),
    (budget < plan.fullBudget ? text.short : text.enough)(plan.fullBudget),
    ...(plan.leftOut.length > 0 ? [text.leftOut(formats(language).list(plan.leftOut))] : []),
  ];
}

export const searchNotes = ({ cutShort, refused }: SearchSummary, language: Language): string[] => [
  ...(cutShort ? [IMPROVE_TEXT[language].cutShort] : []),
  ...(refused > 0 ? [IMPROVE_TEXT[language].refused(refused)] : []),
];

const nameIn = ({ dimensions }: Rubric, id: string): string => {
  const dimension = dimensions.find((one) => one.id === id);
  return dimension ? dimensionName(dimension) : id;
};

export interface DiffLine {
  added: boolean;
  text: string;
}

function linesOf(
  { guidelines, examples, similar, worked, map }: Change,
  rubric: Rubric,
  language: Language,
): DiffLine[] {
  const text = IMPROVE_TEXT[language];
  const mapLine = (side: 'before' | 'after'): string | false =>
    !!map?.[side] &&
    `${text.map}: ${describeMap(map[side], rubric, language).slice(nameIn(rubric, map[side].dimension).length + 2)}`;
  const removed = [
    ...guidelines.removed.map((one) => `${text.guideline}: ${one}`),
    worked.before > 0 && worked.after === 0 && text.worked(worked.before),
    similar.before > 0 && similar.before !== similar.after && text.similar(similar.before),
    mapLine('before'),
  ];
  const added = [
    ...guidelines.added.map((one) => `${text.guideline}: ${one}`),
    ...examples.map((one) => `${text.example}: ${one}`),
    similar.after > 0 && similar.before !== similar.after && text.similar(similar.after),
    mapLine('after'),
  ];
  return [removed, added].flatMap((side) =>
    side.flatMap((line) => (line ? { added: side === added, text: line } : [])),
  );
}

/** What changed, in groups. A group has a title only where the rubric has several dimensions. */
export function diffOf(
  { methods, changes }: Outcome,
  rubric: Rubric,
  language: Language,
): { title: string; lines: DiffLine[] }[] {
  const groups = changes.map((change) => ({
    title: rubric.dimensions.length > 1 ? nameIn(rubric, change.dimension) : '',
    lines: linesOf(change, rubric, language),
  }));
  const reworded = methods.includes('rubric')
    ? [{ title: '', lines: [{ added: true, text: IMPROVE_TEXT[language].newRubric }] }]
    : [];
  return [...reworded, ...groups.filter(({ lines }) => lines.length > 0)];
}

function beforeAndAfter({ validation, people }: Outcome, language: Language): Blocks {
  const { columns, meanError, legend } = IMPROVE_TEXT[language];
  const format = formats(language);
  const rows = (validation?.dimensions ?? []).flatMap(({ dimension, name, scale, items, before, after }) => {
    const shown = ({ accuracy, mae }: Record<'accuracy' | 'mae', Estimate>): string =>
      scale === 'interval' ? `${meanError} ${format.estimate(mae, 2)}` : format.percentEstimate(accuracy);
    return items > 0
      ? [[name, format.count(items), shown(before), shown(after), format.percentEstimate(people[dimension])]]
      : [];
  });
  return (
    rows.length > 0 && [
      table([columns.dimension, ...[columns.items, columns.before, columns.after, columns.people].map(numeric)], rows),
      note(legend),
    ]
  );
}

export function attemptsTable(attempts: Attempt[], rubric: Rubric, language: Language): Block[] {
  const text = IMPROVE_TEXT[language];
  const { list: joined, fraction } = formats(language);
  const rows = attempts.map(({ dimension, methods, right, items, chosen, dropped }) => {
    const name =
      joined(methods.map((method) => text.methods[method])).replace(/^./, (first) => first.toUpperCase()) ||
      text.asItIs;
    const mark = chosen ? [' ', badge(text.chosen, 'good')] : dropped ? [' ', badge(text.dropped, 'muted')] : [];
    return [
      [rubric.dimensions.length > 1 ? `${nameIn(rubric, dimension)}: ` : '', name, ...mark],
      fraction(right, items),
    ];
  });
  return [table([text.triedColumns.candidate, numeric(text.triedColumns.right)], rows), note(text.triedLegend)];
}

/** The command's report. */
export function outcomeBlocks(outcome: Outcome, rubric: Rubric, language: Language): Block[] {
  const text = IMPROVE_TEXT[language];
  const { methods, validation, tokens, attempts } = outcome;
  const found = methods.length > 0 && validation;
  return blocks(
    found ? recommendation(found, language) : paragraph(badge(text.nothing, 'muted'), ` — ${text.nothingWhy}`),
    beforeAndAfter(outcome, language),
    found && [
      gainsTable(found, language),
      validationLegend(language),
      heading(text.changes),
      diffOf(outcome, rubric, language).map(({ title, lines }) => [
        title && paragraph(title),
        list(lines.map((line) => `(${line.added ? '+' : '−'}) ${line.text}`)),
      ]),
      paragraph(text.tokens(tokens.before, tokens.after)),
    ],
    heading(text.tried),
    attemptsTable(attempts, rubric, language),
    searchNotes(outcome, language).map(note),
  );
}
