import { counted, defineText } from '../../../../server/domain/language.ts';

export const TEXT = defineText(
  {
    actions: {
      review: (_many: boolean): string => 'Send to review',
      round: (_many: boolean): string => 'Start a round',
      examples: (many: boolean): string => (many ? 'Use as worked examples' : 'Use as a worked example'),
      cases: (many: boolean): string => (many ? 'Make regression cases' : 'Make a regression case'),
      export: (_many: boolean): string => 'Export',
    },

    reviewTitle: (count: number) => `Send ${counted('en', count, 'item', 'items')} to review?`,
    reviewWhat: 'Each goes ahead of the random order, for one review by someone who has not reviewed it yet.',
    reviewSample:
      'Items picked by hand are no random sample. These reviews give them gold, but bring no item into a judge’s verdict or an estimate of quality until the random order reaches it.',
    send: 'Send',
    reviews: {
      sent: (count: number) => `${counted('en', count, 'item', 'items')} sent to review.`,
      stuck: (count: number) =>
        `${counted('en', count, 'waits', 'wait')} for a new reviewer, since everyone here has already reviewed or skipped ${count === 1 ? 'it' : 'them'}.`,
      waiting: (count: number) => `${counted('en', count, 'item was', 'items were')} already waiting.`,
      unfit: (count: number) =>
        `${counted('en', count, 'item was', 'items were')} not sent: worked examples and items with no response are not reviewed.`,
    },
    takeBack: 'Take back from review',
    takenBack: (count: number) => `${counted('en', count, 'item', 'items')} taken back.`,

    examplesWhat:
      'The text and your reason go into a new version of the rubric, and the level becomes the gold. A worked example leaves every accuracy figure for good, since reviewers and judges can see its answer.',
    examplesShowScores: 'The next step shows the gold, so you can no longer score blind what you have chosen.',
    tooManyExamples: (most: number) =>
      `Select at most ${most} items. Every reviewer and every judge reads all the worked examples, so a few good ones do best.`,
    goOn: 'Continue',
    dimension: 'Dimension',
    level: 'Level',
    chooseLevel: 'Choose a level',
    why: 'Why this level',
    publish: 'Add to the rubric',
    published: (version: number, count: number) =>
      `Version ${version} of the rubric has ${count === 1 ? 'this worked example' : `these ${count} worked examples`}.`,

    casesTitle: (count: number) => `Make regression cases of ${counted('en', count, 'item', 'items')}?`,
    casesWhat: 'A regression case keeps an item’s input and sources. Every later run, under Releases, must answer it.',
    casesAnswers: 'Each needs an expected answer. You are asked for those that are missing, one by one.',
    caseKnown: 'This case is already in the regression set. Saving changes its expected answer.',
    noInput: 'This item has no input, so Banca cannot ask a model for its response. Runs will have to come as files.',
    expected: 'Expected answer',
    expectedHint: 'What a good response says. Later responses are scored on the rubric, with this as the reference.',
    addCase: 'Add the case',
    addCases: 'Add the cases',
    saveCase: 'Save',
    caseSaved: 'The regression case has this expected answer.',
    casesAdded: (count: number) => `${counted('en', count, 'case', 'cases')} added to the regression set.`,
    casesKnown: (count: number) => `${counted('en', count, 'item', 'items')} already had a case.`,
    casesLacking: (count: number) =>
      `${counted('en', count, 'item has', 'items have')} no expected answer yet, and so no case.`,

    exportTitle: (count: number) => `Export ${counted('en', count, 'item', 'items')}`,
    exportCurrent: 'The file has the scores that stand, on the levels that the rubric has now.',
    exportBlind: 'Banca cannot tell whether you read it: if you do, skip these items when you score.',
  },
  {
    actions: {
      review: () => 'Enviar para avaliação',
      round: () => 'Começar uma rodada',
      examples: (many) => (many ? 'Usar como exemplos' : 'Usar como exemplo'),
      cases: (many) => (many ? 'Criar casos de regressão' : 'Criar caso de regressão'),
      export: () => 'Exportar',
    },

    reviewTitle: (count) => `Enviar ${counted('pt', count, 'item', 'itens')} para avaliação?`,
    reviewWhat: 'Cada um passa à frente do sorteio, para uma avaliação de alguém que ainda não o avaliou.',
    reviewSample:
      'Itens escolhidos à mão não são uma amostra aleatória. Estas avaliações dão gabarito a eles, mas não põem nenhum item no veredito de um juiz nem em uma estimativa de qualidade até que o sorteio chegue a ele.',
    send: 'Enviar',
    reviews: {
      sent: (count) => `${counted('pt', count, 'item enviado', 'itens enviados')} para avaliação.`,
      stuck: (count) =>
        `${counted('pt', count, 'espera', 'esperam')} um novo avaliador, pois todos aqui já ${count === 1 ? 'o' : 'os'} avaliaram ou pularam.`,
      waiting: (count) => `${counted('pt', count, 'item já estava', 'itens já estavam')} à espera.`,
      unfit: (count) =>
        `${counted('pt', count, 'item não foi enviado', 'itens não foram enviados')}: exemplos comentados e itens sem resposta não são avaliados.`,
    },
    takeBack: 'Retirar da avaliação',
    takenBack: (count) => `${counted('pt', count, 'item retirado', 'itens retirados')}.`,

    examplesWhat:
      'O texto e o seu motivo entram em uma nova versão da rubrica, e o nível vira o gabarito. Um exemplo comentado sai de vez de todos os cálculos de acurácia, já que avaliadores e juízes passam a ver a nota dele.',
    examplesShowScores: 'O próximo passo mostra o gabarito, e você não avalia mais às cegas o que escolheu.',
    tooManyExamples: (most) =>
      `Selecione no máximo ${most} itens. Todo avaliador e todo juiz lê todos os exemplos comentados, então é melhor ter poucos e bons.`,
    goOn: 'Continuar',
    dimension: 'Dimensão',
    level: 'Nível',
    chooseLevel: 'Escolha um nível',
    why: 'Por que este nível',
    publish: 'Acrescentar à rubrica',
    published: (version, count) =>
      `A versão ${version} da rubrica tem ${count === 1 ? 'este exemplo comentado' : `estes ${count} exemplos comentados`}.`,

    casesTitle: (count) => `Criar casos de regressão a partir de ${counted('pt', count, 'item', 'itens')}?`,
    casesWhat:
      'Um caso de regressão guarda a entrada e as fontes de um item. Toda execução futura, em Liberações, precisa responder a ele.',
    casesAnswers: 'Cada um precisa de uma resposta esperada. As que faltarem são pedidas a você, uma a uma.',
    caseKnown: 'Este caso já está no conjunto de regressão. Salvar muda a resposta esperada dele.',
    noInput:
      'Este item não tem entrada, então o Banca não pode pedir a resposta a um modelo. As execuções terão de vir em arquivos.',
    expected: 'Resposta esperada',
    expectedHint:
      'O que uma boa resposta diz. As respostas futuras recebem notas pela rubrica, com esta como referência.',
    addCase: 'Acrescentar o caso',
    addCases: 'Acrescentar os casos',
    saveCase: 'Salvar',
    caseSaved: 'O caso de regressão ficou com esta resposta esperada.',
    casesAdded: (count) =>
      `${counted('pt', count, 'caso acrescentado', 'casos acrescentados')} ao conjunto de regressão.`,
    casesKnown: (count) => `${counted('pt', count, 'item já tinha', 'itens já tinham')} um caso.`,
    casesLacking: (count) =>
      `${counted('pt', count, 'item ainda não tem', 'itens ainda não têm')} resposta esperada, nem caso.`,

    exportTitle: (count) => `Exportar ${counted('pt', count, 'item', 'itens')}`,
    exportCurrent: 'O arquivo traz as notas em vigor, nos níveis que a rubrica tem agora.',
    exportBlind: 'O Banca não tem como saber se você o leu: se ler, pule estes itens ao avaliar.',
  },
);
