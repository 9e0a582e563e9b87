export type Language = 'en' | 'pt';

/** A sentence for a person, in every language that Banca speaks. */
export type Message = Record<Language, string>;

export const LOCALES: Record<Language, string> = { en: 'en', pt: 'pt-BR' };

/** Reads a locale such as `pt-BR` or `pt_BR.UTF-8`; anything unknown is English. */
export function languageOf(locale: string | undefined): Language {
  return /^pt(?![a-z])/i.test(locale ?? '') ? 'pt' : 'en';
}

/** Pairs English wording with its translation, so that a missing or extra phrase fails the type check. */
export function defineText<T>(en: T, pt: NoInfer<T>): Record<Language, T> {
  return { en, pt };
}

/** A whole number with its thousands marked. Intl would do, but starting it adds a tenth to a short command's time. */
export const grouped = (language: Language, count: number): string =>
  String(count).replace(/\B(?=(\d{3})+$)/g, language === 'pt' ? '.' : ',');

/** "1 item", "1,200 items". */
export function counted(language: Language, count: number, one: string, many: string): string {
  return `${grouped(language, count)} ${count === 1 ? one : many}`;
}
