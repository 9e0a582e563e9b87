import { useSyncExternalStore } from 'react';
import { type Language, LOCALES, languageOf } from '../../server/domain/language.ts';

const STORAGE_KEY = 'banca-language';
const listeners = new Set<() => void>();

let language = languageOf(
  localStorage.getItem(STORAGE_KEY) ?? navigator.languages.find((tag) => /^(en|pt)\b/.test(tag)),
);
document.documentElement.lang = LOCALES[language];

export const currentLanguage = (): Language => language;

export function chooseLanguage(chosen: Language): void {
  language = chosen;
  localStorage.setItem(STORAGE_KEY, chosen);
  document.documentElement.lang = LOCALES[chosen];
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useLanguage = (): Language => useSyncExternalStore(subscribe, currentLanguage);

/** Picks the reader's language from a `defineText` pair or a Message. */
export function useText<Text>(text: Record<Language, Text>): Text {
  return text[useLanguage()];
}

export function formatDate(time: number, { withTime = false } = {}): string {
  return new Date(time).toLocaleString(LOCALES[language], {
    dateStyle: 'medium',
    ...(withTime && { timeStyle: 'short' }),
  });
}
