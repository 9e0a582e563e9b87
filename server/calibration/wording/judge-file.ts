import { counted, defineText, type Language } from '../../domain/language.ts';
import type { JudgeFileSummary } from '../api/improvement.ts';

const TEXT = defineText(
  {
    holdsTexts: (count: number) =>
      `The file holds the text of ${counted('en', count, 'example', 'examples')}, which may be your items’. Share it as you would the data.`,
    unmeasured:
      'It has no measured accuracy: this version has scored no random item with gold that it did not learn from.',
    stale:
      'Some of its scores came from prompts that have since changed, as when an example is erased, and the figures leave those out. Have it score the items again.',
  },
  {
    holdsTexts: (count) =>
      `O arquivo contém o texto de ${counted('pt', count, 'exemplo', 'exemplos')}, que podem ser itens seus. Compartilhe-o com o mesmo cuidado que os dados.`,
    unmeasured:
      'Ele não tem acurácia medida: esta versão não deu nota a nenhum item sorteado com gabarito, fora os que usou para aprender.',
    stale:
      'Algumas notas vieram de prompts que depois mudaram, como quando um exemplo é apagado, e ficam fora dos números. Peça as notas de novo.',
  },
);

export function fileWarnings({ examples, measured, stale }: JudgeFileSummary, language: Language): string[] {
  const text = TEXT[language];
  return [examples > 0 && text.holdsTexts(examples), stale ? text.stale : !measured && text.unmeasured].filter(
    (warning) => warning !== false,
  );
}
