import { defineText } from '../../../server/domain/language.ts';

export const STATE_TEXT = defineText(
  {
    saved: 'All saved',
    draft: 'Draft kept in this browser',
    sending: 'Sending…',
    unreachable: (waiting: number): string => (waiting > 0 ? `Offline: ${waiting} waiting to be sent` : 'Offline'),
    signed_out: (waiting: number): string => (waiting > 0 ? `Signed out: ${waiting} waiting to be sent` : 'Signed out'),
    rejected: (count: number) => `${count} not accepted`,
    advice: {
      unreachable: 'The server is not answering. Your work is safe in this browser, and will be sent when it is back.',
      signed_out:
        'You have been signed out. Your work is safe in this browser, and will be sent when you sign in again here.',
    },
    fragile:
      'The server is not answering and this browser’s storage is full. Keep this tab open until your work is sent.',
    notAccepted: (item: string) => `The server did not accept your answer on item ${item}`,
    youSent: 'You sent:',
    sendAgain: 'Try again',
    scoreAgain: 'Open the item',
    discard: 'Discard',
  },
  {
    saved: 'Tudo salvo',
    draft: 'Rascunho guardado no navegador',
    sending: 'Enviando…',
    unreachable: (waiting) => (waiting > 0 ? `Sem conexão: ${waiting} aguardando envio` : 'Sem conexão'),
    signed_out: (waiting) => (waiting > 0 ? `Sessão encerrada: ${waiting} aguardando envio` : 'Sessão encerrada'),
    rejected: (count) => (count === 1 ? '1 envio recusado' : `${count} envios recusados`),
    advice: {
      unreachable:
        'O servidor não responde. Seu trabalho está guardado neste navegador e será enviado quando ele voltar.',
      signed_out:
        'Sua sessão terminou. Seu trabalho está guardado neste navegador e será enviado quando você entrar de novo por aqui.',
    },
    fragile:
      'O servidor não responde e o armazenamento do navegador está cheio. Deixe esta aba aberta até o envio terminar.',
    notAccepted: (item) => `O servidor não aceitou sua resposta no item ${item}`,
    youSent: 'Você enviou:',
    sendAgain: 'Tentar de novo',
    scoreAgain: 'Abrir o item',
    discard: 'Descartar',
  },
);
