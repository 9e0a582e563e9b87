import { counted, type Message } from '../../domain/language.ts';

/** What an export of people's scores says about an open round, if that has any. */
export function openRoundNote(scores: number): Message[] {
  const note = {
    en: `Left out until it closes: ${counted('en', scores, 'score', 'scores')} of the open round.`,
    pt: `De fora até ela ser encerrada: ${counted('pt', scores, 'nota', 'notas')} da rodada em andamento.`,
  };
  return scores > 0 ? [note] : [];
}
