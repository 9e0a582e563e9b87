import { excerpt } from '../../domain/excerpt.ts';
import { counted, defineText, type Language } from '../../domain/language.ts';
import { roundInText } from '../../domain/rounds.ts';
import type { Dimension } from '../../domain/rubric.ts';
import { levelTitle } from '../../domain/rubric-diff.ts';
import { dimensionName } from '../../domain/scale.ts';
import {
  type Block,
  blocks,
  heading,
  list,
  note,
  paragraph,
  type ReportDocument,
  strong,
  table,
} from '../../platform/render/document.ts';
import { formats } from '../../platform/render/format.ts';
import type { Meeting } from '../api/meeting.ts';
import type { Score } from '../api/types.ts';

const TEXT = defineText(
  {
    title: (round: string) => `The meeting on ${round}`,
    published: (version: number) => `It published version ${version} of the rubric.`,
    unchanged: 'It left the rubric as it was.',
    unfinished: 'The meeting is not finished, so these changes are only a draft.',
    basis: (reviewers: number, items: number, disputed: number) =>
      `${counted('en', reviewers, 'person', 'people')} scored blind. Of the ${counted('en', items, 'item', 'items')} with two or more scores, they differed on ${disputed}.`,
    alpha: (figures: string) => `Alpha: ${figures}.`,
    reworded: 'Levels reworded',
    before: 'Before: ',
    after: 'Now: ',
    why: 'Why: ',
    blank: '(no description)',
    straddled: (count: number) => `${counted('en', count, 'dispute', 'disputes')} had a score at this level.`,
    examples: 'New worked examples',
    settled: 'Other disputes settled',
    columns: ['Text', 'Level', 'Reason'],
    notApplicable: 'Not applicable',
    open: (count: number) => `${counted('en', count, 'dispute has', 'disputes have')} not been settled.`,
  },
  {
    title: (round) => `Reunião sobre a ${round}`,
    published: (version) => `Ela publicou a versão ${version} da rubrica.`,
    unchanged: 'Ela deixou a rubrica como estava.',
    unfinished: 'A reunião não terminou, então estas mudanças são só um rascunho.',
    basis: (reviewers, items, disputed) =>
      `${counted('pt', reviewers, 'pessoa avaliou', 'pessoas avaliaram')} às cegas. Em ${counted('pt', items, 'item', 'itens')} com duas ou mais notas, houve divergência em ${disputed}.`,
    alpha: (figures) => `Alfa: ${figures}.`,
    reworded: 'Níveis reescritos',
    before: 'Antes: ',
    after: 'Agora: ',
    why: 'Por quê: ',
    blank: '(sem descrição)',
    straddled: (count) => `${counted('pt', count, 'divergência teve', 'divergências tiveram')} nota neste nível.`,
    examples: 'Novos exemplos comentados',
    settled: 'Outras divergências desempatadas',
    columns: ['Texto', 'Nível', 'Motivo'],
    notApplicable: 'Não se aplica',
    open: (count) =>
      `${counted('pt', count, 'divergência não foi desempatada', 'divergências não foram desempatadas')}.`,
  },
);

/** What a meeting changed and why, on one page. It names nobody. */
export function meetingSummary(meeting: Meeting, language: Language): ReportDocument {
  const [text, f] = [TEXT[language], formats(language)];
  const { draft, groups, rubric } = meeting;
  const prefix = (dimension: Dimension): string =>
    rubric.dimensions.length > 1 ? `${dimensionName(dimension)}: ` : '';
  const levelName = (dimension: Dimension, score: Score): string => {
    const level = dimension.levels.find(({ value }) => value === score);
    return (
      prefix(dimension) + (level ? levelTitle(level) : score === null ? text.notApplicable : f.count(Number(score)))
    );
  };
  const entries = groups.flatMap((group) => {
    const dimension = rubric.dimensions.find(({ id }) => id === group.dimension)!;
    return group.entries.map((entry) => ({ ...entry, dimension }));
  });
  const levels = draft.after.dimensions.flatMap((dimension) =>
    dimension.levels.map((level) => {
      const old = draft.before.dimensions
        .find(({ id }) => id === dimension.id)
        ?.levels.find(({ value }) => value === level.value);
      return { dimension, level, old };
    }),
  );

  const reworded = levels.flatMap(({ dimension, level, old }): Block[] => {
    if (old?.description === level.description) return [];
    const why = draft.reasons.find((one) => one.dimension === dimension.id && one.level === String(level.value))?.why;
    const disputes = entries.filter(
      (entry) => entry.dimension.id === dimension.id && entry.scores.includes(level.value),
    );
    return [
      heading(levelName(dimension, level.value), 3),
      list([
        [strong(text.before), old?.description ?? text.blank],
        [strong(text.after), level.description ?? text.blank],
        ...(why ? [[strong(text.why), why]] : []),
      ]),
      note(text.straddled(disputes.length)),
    ];
  });
  const examples = levels.flatMap(({ dimension, level, old }) =>
    level.examples
      .filter((example) => !old?.examples.some((other) => JSON.stringify(other) === JSON.stringify(example)))
      .map((example) => ({ ...example, dimension, level })),
  );
  const settled = entries.filter(
    ({ item, dimension, decision }) =>
      decision && !examples.some((one) => one.item === item && one.dimension.id === dimension.id),
  );
  const open = entries.filter(({ decision }) => !decision).length;
  const alphas = meeting.alphas.flatMap(({ alpha }, index) =>
    alpha.value === null ? [] : prefix(rubric.dimensions[index]!) + f.estimate(alpha, 2),
  );
  const outcome = meeting.published ? text.published(meeting.published) : text.unchanged;
  return {
    language,
    title: text.title(roundInText(meeting.name, language)),
    blocks: blocks(
      paragraph(strong(meeting.state === 'finished' ? outcome : text.unfinished)),
      paragraph(
        text.basis(meeting.reviewers, meeting.items, meeting.disputedItems),
        alphas.length > 0 ? ` ${text.alpha(alphas.join('; '))}` : '',
      ),
      reworded.length > 0 && [heading(text.reworded), reworded],
      examples.length > 0 && [
        heading(text.examples),
        table(
          text.columns,
          examples.map(({ dimension, level, response, why = '' }) => [
            excerpt(response, 160),
            levelName(dimension, level.value),
            why,
          ]),
        ),
      ],
      settled.length > 0 && [
        heading(text.settled),
        table(
          text.columns,
          settled.map((one) => [
            one.excerpt || one.item,
            levelName(one.dimension, one.decision!.value),
            one.decision!.reason ?? '',
          ]),
        ),
      ],
      open > 0 && meeting.unlisted === 0 && note(text.open(open)),
    ),
  };
}
