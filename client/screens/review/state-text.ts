import { defineText } from '../../../server/domain/language.ts';

const ONLY_WITH_ACCESS = {
  en: 'Unsent work stays in this browser, and is sent only if you get access again under the same name. Ask your lead.',
  pt: 'O que não foi enviado fica neste navegador e só segue se você recuperar o acesso com o mesmo nome. Fale com o coordenador.',
};

export const STATE_TEXT = defineText(
  {
    saved: 'All saved',
    draft: 'Draft kept in this browser',
    sending: 'Sending…',
    unreachable: (waiting: number): string => (waiting > 0 ? `Offline: ${waiting} waiting to be sent` : 'Offline'),
    not_storing: (waiting: number): string => (waiting > 0 ? `${waiting} waiting to be sent` : 'Server unavailable'),
    signed_out: (waiting: number): string => (waiting > 0 ? `Signed out: ${waiting} not sent` : 'Signed out'),
    no_access: (waiting: number): string => (waiting > 0 ? `No access: ${waiting} not sent` : 'No access'),
    rejected: (count: number) => `${count} not accepted`,
    advice: {
      unreachable: 'The server is not answering. Your work is safe in this browser, and will be sent when it is back.',
      not_storing: 'The server cannot take your work right now. It is kept in this browser until it can.',
      signed_out: `You were signed out, or removed from the project. ${ONLY_WITH_ACCESS.en}`,
      no_access: `You no longer have access to this project. ${ONLY_WITH_ACCESS.en}`,
    },
    fragile: 'This browser’s storage is full, so keep this tab open until your work is sent.',
    noReload: 'Do not reload: this page cannot open again without the server.',
    unsaved: (item: string) => `Your changes to “${item}” are not saved yet.`,
    savedThere: 'Saved there:',
    replaceNewer: 'Replace it with this one',
    keepNewer: 'Keep the saved one',
    notAccepted: (item: string) => `The server did not accept your review of “${item}”`,
    youSent: 'You sent:',
    sendAgain: 'Try again',
    scoreAgain: 'Open the item',
    discard: 'Discard',
  },
  {
    saved: 'Tudo salvo',
    draft: 'Rascunho no navegador',
    sending: 'Enviando…',
    unreachable: (waiting) => (waiting > 0 ? `Sem conexão: ${waiting} aguardando envio` : 'Sem conexão'),
    not_storing: (waiting) => (waiting > 0 ? `${waiting} aguardando envio` : 'Servidor indisponível'),
    signed_out: (waiting) => (waiting > 0 ? `Sessão encerrada: ${waiting} sem envio` : 'Sessão encerrada'),
    no_access: (waiting) => (waiting > 0 ? `Sem acesso: ${waiting} sem envio` : 'Sem acesso'),
    rejected: (count) => (count === 1 ? '1 envio recusado' : `${count} envios recusados`),
    advice: {
      unreachable:
        'O servidor não responde. Seu trabalho está guardado neste navegador e será enviado quando ele voltar.',
      not_storing: 'O servidor não pode receber seu trabalho agora. Ele fica guardado neste navegador até lá.',
      signed_out: `Sua sessão terminou, ou seu acesso ao projeto foi retirado. ${ONLY_WITH_ACCESS.pt}`,
      no_access: `Você não tem mais acesso a este projeto. ${ONLY_WITH_ACCESS.pt}`,
    },
    fragile: 'O armazenamento do navegador está cheio: deixe esta aba aberta até o envio terminar.',
    noReload: 'Não recarregue: esta página não abre de novo sem o servidor.',
    unsaved: (item) => `Suas mudanças em “${item}” ainda não foram salvas.`,
    savedThere: 'Salvo lá:',
    replaceNewer: 'Substituir por esta',
    keepNewer: 'Manter a que está salva',
    notAccepted: (item) => `O servidor não aceitou sua avaliação de “${item}”`,
    youSent: 'Você enviou:',
    sendAgain: 'Tentar de novo',
    scoreAgain: 'Abrir o item',
    discard: 'Descartar',
  },
);
