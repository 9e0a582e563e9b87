import { counted, defineText, type Language, LOCALES } from '../../domain/language.ts';
import type { Conflicts, Correction, ImportedVersions, ImportPlan, Tally, UndoEffect } from '../api/imports.ts';

const NOUNS = defineText(
  { items: ['item', 'items'], ratings: ['score', 'scores'], notes: ['note', 'notes'] },
  { items: ['item', 'itens'], ratings: ['nota', 'notas'], notes: ['anotação', 'anotações'] },
);

function amount(language: Language, noun: keyof typeof NOUNS.en, count: number): string {
  const [one, many] = NOUNS[language][noun];
  return counted(language, count, one!, many!);
}

const joined = (language: Language, parts: string[]): string => new Intl.ListFormat(LOCALES[language]).format(parts);

/** "3 items and 12 scores", without whichever is zero. */
export function amounts(
  language: Language,
  counts: { items: number; ratings: number; notes?: number | undefined },
): string {
  const parts = (['items', 'ratings', 'notes'] as const).filter((noun) => counts[noun]);
  return joined(
    language,
    parts.map((noun) => amount(language, noun, counts[noun]!)),
  );
}

const TEXT = defineText(
  {
    tally: (added: string, changed: string, unchanged: string) =>
      `${added} new, ${changed} changed, ${unchanged} already there`,
    scores: (count: number) => `${counted('en', count, 'score differs', 'scores differ')} from what is stored.`,
    texts: (count: number) => `${counted('en', count, 'item was', 'items were')} already scored with a different text.`,
    dropped: (what: string) => `No longer in the file: ${what}.`,
    hidden: (what: string) => `Out of the project: ${what}.`,
    nothingHidden: 'Nothing leaves the project: all that this import brought is also there without it.',
    reviews: (count: number) =>
      `${counted('en', count, 'review', 'reviews')} made in Banca on those items will not count meanwhile. Reviews are kept, and return if the items are imported again.`,
    reverted: (count: number) =>
      `${counted('en', count, 'item stays, but goes', 'items stay, but go')} back to the earlier text and fields, if there were any.`,
    restores: (id: number, name: string) => `Import ${id} (${name}), which it replaced, counts again.`,
    overwritten: (count: number) =>
      `${counted('en', count, 'score goes back to its', 'scores go back to their')} earlier value.`,
    scales: (names: string) => `The scale of ${names} goes back to what it was before this import.`,
    version: (version: number) => `These scores go under version ${version} of the rubric.`,
    keeps: (version: number) =>
      `These scores stay under version ${version} of the rubric, as in the import that they correct.`,
    versions: (list: string) => `These scores go under rubric versions ${list}.`,
    under: (list: string, many: boolean) => `rubric ${many ? 'versions' : 'version'} ${list}`,
    flattened: (count: number) =>
      `${counted('en', count, 'item is', 'items are')} stored as plain text, and this file has the whole conversation, with any tool calls.`,
    flatScores: (count: number) =>
      `${counted('en', count, 'of them has', 'of them have')} scores, which were given to the plain text and would be kept.`,
    ownVersion: 'A score keeps the version that it already has, or that its row names.',
    setAside: (count: number, newest: number) =>
      `Version ${newest}, the newest, has other levels, so ${counted('en', count, 'score is', 'scores are')} kept but left out of its figures.`,
  },
  {
    tally: (added, changed, unchanged) => `${added} a mais, ${changed} com alteração, ${unchanged} já no projeto`,
    scores: (count) => `${counted('pt', count, 'nota difere', 'notas diferem')} do que está guardado.`,
    texts: (count) => `${counted('pt', count, 'item já foi avaliado', 'itens já foram avaliados')} com outro texto.`,
    dropped: (what) => `O que saiu do arquivo: ${what}.`,
    hidden: (what) => `Fora do projeto: ${what}.`,
    nothingHidden: 'Nada sai do projeto: tudo o que esta importação trouxe também está nele sem ela.',
    reviews: (count) =>
      `${counted('pt', count, 'avaliação feita no Banca sobre esses itens deixa', 'avaliações feitas no Banca sobre esses itens deixam')} de contar. Nada disso é apagado: tudo volta se os itens forem importados de novo.`,
    reverted: (count) =>
      `${counted('pt', count, 'item continua no projeto, mas volta', 'itens continuam no projeto, mas voltam')} ao texto e aos campos anteriores, se havia.`,
    restores: (id, name) => `A importação ${id} (${name}), que ela substituiu, volta a valer.`,
    overwritten: (count) => `${counted('pt', count, 'nota volta', 'notas voltam')} ao valor anterior.`,
    scales: (names) => `A escala de ${names} volta a ser o que era antes desta importação.`,
    version: (version) => `Estas notas ficam na versão ${version} da rubrica.`,
    keeps: (version) => `Estas notas continuam na versão ${version} da rubrica, como na importação que elas corrigem.`,
    versions: (list) => `Estas notas ficam nas versões ${list} da rubrica.`,
    under: (list, many) => `${many ? 'versões' : 'versão'} ${list} da rubrica`,
    flattened: (count) =>
      `${counted('pt', count, 'item está guardado', 'itens estão guardados')} como texto simples, e este arquivo traz a conversa inteira, com as chamadas de ferramentas.`,
    flatScores: (count) =>
      `${counted('pt', count, 'deles tem', 'deles têm')} notas, que foram dadas ao texto simples e seriam mantidas.`,
    ownVersion: 'Uma nota mantém a versão que já tem, ou a que a sua linha indica.',
    setAside: (count, newest) =>
      `A versão ${newest}, a mais nova, tem outros níveis, então ${counted('pt', count, 'nota fica guardada', 'notas ficam guardadas')}, mas fora dos números dela.`,
  },
);

const present = (...sentences: (string | false | undefined)[]): string[] =>
  sentences.filter((sentence) => !!sentence) as string[];

export function tallyText(language: Language, { added, changed, unchanged }: Tally): string {
  const number = (count: number): string => count.toLocaleString(LOCALES[language]);
  return TEXT[language].tally(number(added), number(changed), number(unchanged));
}

/** "rubric version 1", or "rubric versions 1 and 2". */
export const versionsText = (language: Language, versions: number[]): string =>
  TEXT[language].under(joined(language, versions.map(String)), versions.length > 1);

export function versionSentences(language: Language, rubric: ImportedVersions): string[] {
  const text = TEXT[language];
  const { stored, kept, setAside, newest } = rubric;
  const each = stored.map(({ version, ratings }) => `${version} (${amount(language, 'ratings', ratings)})`);
  return present(
    stored.length > 1 ? text.versions(joined(language, each)) : text[kept ? 'keeps' : 'version'](stored[0]!.version),
    stored.some(({ version }) => version !== rubric.version) && text.ownVersion,
    setAside > 0 && text.setAside(setAside, newest),
  );
}

export const flattenedSentences = (
  language: Language,
  { items, rated }: NonNullable<ImportPlan['flattened']>,
): string[] => present(TEXT[language].flattened(items), rated > 0 && TEXT[language].flatScores(rated));

export function conflictSentences(language: Language, { ratings, items }: Conflicts): string[] {
  return present(ratings > 0 && TEXT[language].scores(ratings), items > 0 && TEXT[language].texts(items));
}

export function removalSentences(language: Language, { removed }: Correction): string[] {
  const text = TEXT[language];
  const what = amounts(language, removed);
  return present(what && text.dropped(what), removed.reviews > 0 && text.reviews(removed.reviews));
}

export function undoSentences(language: Language, effect: UndoEffect): string[] {
  const text = TEXT[language];
  const what = amounts(language, effect);
  return present(
    what ? text.hidden(what) : !effect.restores && text.nothingHidden,
    effect.reviews > 0 && text.reviews(effect.reviews),
    effect.texts > 0 && text.reverted(effect.texts),
    effect.scores !== undefined && text.overwritten(effect.scores),
    effect.scales && text.scales(joined(language, effect.scales)),
    effect.restores && text.restores(effect.restores.id, effect.restores.name),
  );
}
