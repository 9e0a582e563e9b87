import type { SnippetKind } from '../../../../server/calibration/wording/snippets.ts';
import { counted, defineText } from '../../../../server/domain/language.ts';

export const TEXT = defineText(
  {
    title: (rater: string) => `Take ${rater} to work`,
    intro: (model: string) =>
      `One file has all that decides a score: the rubric, the prompt, its guidelines, examples and map, and the settings for ${model}. It holds no key and no address.`,
    download: 'Use this judge',
    measured: (items: number) => `on ${counted('en', items, 'item', 'items')} that it did not learn from`,
    accuracy: 'Accuracy',
    recorded: (date: string) => `The file records these figures, as of ${date}. With another model they are void.`,
    noModel: 'Banca calls no single model for this judge, so there is no file to give. Add a judge that asks a model.',
    call: 'Call it',
    callIntro: 'Each way sends the prompts that were measured, and reads the replies as this page does.',
    language: 'Language',
    hints: {
      TypeScript: 'From the file, with no Banca server. MODEL_URL is the address of your model server.',
      Python: 'Asks this server, which uses the version in use and stores nothing.',
      curl: 'Asks this server, which uses the version in use and stores nothing.',
      promptfoo: 'Add it to promptfooconfig.yaml. A response passes when every dimension is scored, and none fails.',
    } as Record<SnippetKind, string>,
    token: 'BANCA_TOKEN is a lead’s token:',
    makeToken: 'make one',
  },
  {
    title: (rater) => `Pôr ${rater} para trabalhar`,
    intro: (model) =>
      `Um arquivo tem tudo o que decide uma nota: a rubrica, o prompt, as orientações, os exemplos, a conversão e os ajustes para ${model}. Ele não contém chave nem endereço.`,
    download: 'Usar este juiz',
    measured: (items) => `em ${counted('pt', items, 'item com o qual', 'itens com os quais')} não aprendeu`,
    accuracy: 'Acurácia',
    recorded: (date) => `O arquivo registra estes números, de ${date}. Com outro modelo eles não valem.`,
    noModel:
      'O Banca não chama um modelo único para este juiz, então não há arquivo a entregar. Adicione um juiz que consulte um modelo.',
    call: 'Como chamar',
    callIntro: 'Todas as formas enviam os prompts que foram medidos e leem as respostas como esta página.',
    language: 'Linguagem',
    hints: {
      TypeScript: 'A partir do arquivo, sem servidor do Banca. MODEL_URL é o endereço do seu servidor de modelos.',
      Python: 'Consulta este servidor, que usa a versão em uso e não guarda nada.',
      curl: 'Consulta este servidor, que usa a versão em uso e não guarda nada.',
      promptfoo:
        'Acrescente ao promptfooconfig.yaml. Uma resposta passa quando todas as dimensões têm nota e nenhuma reprova.',
    },
    token: 'BANCA_TOKEN é o token de um coordenador:',
    makeToken: 'crie um',
  },
);
