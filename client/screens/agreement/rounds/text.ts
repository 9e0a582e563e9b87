import { counted, defineText } from '../../../../server/domain/language.ts';

export const TEXT = defineText(
  {
    title: 'Rounds',
    intro:
      'Everyone scores the same few items, blind. Then you meet, talk the differences through and reword the rubric.',
    none: 'You are in no round yet',
    noneHelp: 'When a lead starts one with you, its items come first in your queue, and its meeting appears here.',
    first: 'The first round',
    next: 'Next round',
    start: (name: string) => `Start round ${name}`,
    which: 'Which items',
    sources: {
      drawn: 'Fresh items',
      same: (round: string, count: number) => `The same as in ${round} (${count})`,
      rescore: (count: number) => `Gold from before the team agreed (${count})`,
    },
    sourceHelp: {
      drawn: 'Drawn at random across the categories, from those that none of these people has seen.',
      same: 'People remember the meeting, so a gain on these is partly memory. Those that became worked examples are left out.',
      rescore: 'The new scores take the place of these people’s earlier ones. What a lead has settled stays.',
    },
    picked: (count: number) =>
      `${counted('en', count, 'item', 'items')} picked by hand, less any worked example or item with no response. They are no random sample, so agreement on them may be lower than on the rest.`,
    tooMany: (most: number) => `A round has at most ${most} items. Select fewer.`,
    size: 'Number of items',
    fewFresh: (count: number) =>
      `Only ${counted('en', count, 'item is', 'items are')} fresh to these people, so the round will have that many.`,
    noFresh: 'Fewer than two items are fresh to these people. Import more, or pick some in Items.',
    orPick: 'Or pick them in Items.',
    people: 'Who takes part',
    needsTwo: 'A round needs at least two people.',
    invite: 'Invite more people.',
    underVersion: (version: number) =>
      `It uses version ${version} of the rubric, and goes ahead of each person’s ordinary queue.`,
    stillOpen: (round: string) => `People are still scoring ${round}. Close it before you start another.`,
    unpublished: (round: string) =>
      `The meeting on ${round} has changes that are not published. Finish it first, or this round will use the old wording.`,

    scoring: (title: string) => `${title} is being scored`,
    items: (count: number) => counted('en', count, 'item', 'items'),
    version: (version: number) => `rubric version ${version}`,
    blind: 'Nobody sees its scores until it closes.',
    yourLeft: (count: number) => `You have ${counted('en', count, 'item', 'items')} left.`,
    youFinished: 'You have finished.',
    score: 'Score the round',
    of: (done: number, items: number) => `${done} of ${items}`,
    skipped: (count: number) => `${count} skipped`,
    finished: 'Finished',
    left: 'Left the project',
    add: 'Add someone',
    close: 'Close the round',
    closeTitle: (round: string) => `Close ${round}?`,
    closeWhat: 'Its scores and comments open to those who took part, and the meeting can begin. It cannot be reopened.',
    missing: (names: string) =>
      `Not finished: ${names}. What they have scored so far counts, and the rest leaves their queue.`,
    hideNames: 'Hide names in the meeting',
    hideNamesHelp: 'Each person then sees only which scores and comments are their own.',
    cancel: 'Cancel the round',

    past: 'Closed rounds',
    fromFile: 'from a file',
    meetingOpen: 'Meeting open',
    published: (version: number) => `Published version ${version}`,
    unchanged: 'No change to the rubric',
    openMeeting: 'Open the meeting',
    readSummary: 'Read the summary',
    didItWork: 'See agreement by round',
  },
  {
    title: 'Rodadas',
    intro:
      'Todos avaliam os mesmos poucos itens, às cegas. Depois vocês se reúnem, discutem as diferenças e reescrevem a rubrica.',
    none: 'Você ainda não está em nenhuma rodada',
    noneHelp:
      'Quando um coordenador começar uma com você, os itens dela vêm primeiro na sua fila, e a reunião aparece aqui.',
    first: 'A primeira rodada',
    next: 'Próxima rodada',
    start: (name) => `Começar a rodada ${name}`,
    which: 'Quais itens',
    sources: {
      drawn: 'Itens novos',
      same: (round, count) => `Os mesmos da ${round} (${count})`,
      rescore: (count) => `Gabarito de antes de a equipe concordar (${count})`,
    },
    sourceHelp: {
      drawn: 'Sorteados em todas as categorias, entre os que nenhuma destas pessoas viu.',
      same: 'As pessoas se lembram da reunião, então parte do ganho nestes é memória. Os que viraram exemplos comentados ficam de fora.',
      rescore:
        'As novas notas tomam o lugar das anteriores destas pessoas. O que um coordenador desempatou continua valendo.',
    },
    picked: (count) =>
      `${counted('pt', count, 'item escolhido', 'itens escolhidos')} à mão, menos os exemplos comentados e os itens sem resposta. Não são uma amostra aleatória, então a concordância neles pode ser menor que nos demais.`,
    tooMany: (most) => `Uma rodada tem no máximo ${most} itens. Selecione menos.`,
    size: 'Quantidade de itens',
    fewFresh: (count) =>
      `Só ${counted('pt', count, 'item é novo', 'itens são novos')} para estas pessoas, então a rodada terá essa quantidade.`,
    noFresh: 'Há menos de dois itens novos para estas pessoas. Importe mais, ou escolha alguns em Itens.',
    orPick: 'Ou escolha-os em Itens.',
    people: 'Quem participa',
    needsTwo: 'Uma rodada precisa de pelo menos duas pessoas.',
    invite: 'Convide mais pessoas.',
    underVersion: (version) => `Ela usa a versão ${version} da rubrica e passa à frente da fila de cada pessoa.`,
    stillOpen: (round) => `A ${round} ainda está em andamento. Encerre-a antes de começar outra.`,
    unpublished: (round) =>
      `A reunião sobre a ${round} tem mudanças não publicadas. Conclua-a antes, ou esta rodada usará o texto antigo.`,

    scoring: (title) => `${title} em andamento`,
    items: (count) => counted('pt', count, 'item', 'itens'),
    version: (version) => `versão ${version} da rubrica`,
    blind: 'Ninguém vê as notas dela antes do encerramento.',
    yourLeft: (count) => `${count === 1 ? 'Falta' : 'Faltam'} ${counted('pt', count, 'item', 'itens')} para você.`,
    youFinished: 'Você terminou.',
    score: 'Avaliar a rodada',
    of: (done, items) => `${done} de ${items}`,
    skipped: (count) => counted('pt', count, 'pulado', 'pulados'),
    finished: 'Terminou',
    left: 'Saiu do projeto',
    add: 'Incluir alguém',
    close: 'Encerrar a rodada',
    closeTitle: (round) => `Encerrar a ${round}?`,
    closeWhat:
      'As notas e os comentários se abrem para quem participou, e a reunião pode começar. Não dá para reabri-la.',
    missing: (names) => `Falta terminar: ${names}. O que já avaliaram conta, e o resto sai da fila dessas pessoas.`,
    hideNames: 'Ocultar os nomes na reunião',
    hideNamesHelp: 'Cada pessoa vê apenas quais notas e comentários são os seus.',
    cancel: 'Cancelar a rodada',

    past: 'Rodadas encerradas',
    fromFile: 'de um arquivo',
    meetingOpen: 'Reunião aberta',
    published: (version) => `Publicou a versão ${version}`,
    unchanged: 'Sem mudança na rubrica',
    openMeeting: 'Abrir a reunião',
    readSummary: 'Ler o resumo',
    didItWork: 'Ver a concordância por rodada',
  },
);
