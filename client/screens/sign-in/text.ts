import { defineText } from '../../../server/domain/language.ts';

export const TEXT = defineText(
  {
    welcome: 'Welcome',
    linkIntro: 'This link signs you in on this device. It works once.',
    signIn: 'Sign in',
    continueAs: (name: string) => `Continue as ${name}`,
    signedOut: 'Sign in with a link',
    noPasswords: 'Banca has no passwords. Open the invite or the sign-in link that you were sent.',
    otherDevice:
      'Signed in on another device? Open Account there to get a link for this one. Otherwise, ask your lead.',
    operator: 'If you run this server, this command prints a link:',
    invite: 'Invite',
    join: (project: string) => `Join ${project}`,
    invitedBy: (name: string, role: string) => `${name} invited you. Your role: ${role.toLowerCase()}.`,
    name: 'Your name',
    nameHint: 'Your team sees it beside your scores.',
    start: 'Join and start',
    someoneElse: 'I am someone else',
  },
  {
    welcome: 'Boas-vindas',
    linkIntro: 'Este link conecta você neste aparelho. Ele funciona uma vez.',
    signIn: 'Entrar',
    continueAs: (name) => `Continuar como ${name}`,
    signedOut: 'Entre com um link',
    noPasswords: 'O Banca não usa senhas. Abra o convite ou o link de acesso que você recebeu.',
    otherDevice:
      'Já entrou em outro aparelho? Abra Conta nele para gerar um link para este. Se não, peça ao seu coordenador.',
    operator: 'Se é você quem administra este servidor, este comando mostra um link:',
    invite: 'Convite',
    join: (project) => `Participar de ${project}`,
    invitedBy: (name, role) => `${name} convidou você. Seu papel: ${role.toLowerCase()}.`,
    name: 'Seu nome',
    nameHint: 'A equipe vê este nome ao lado das suas notas.',
    start: 'Entrar e começar',
    someoneElse: 'Sou outra pessoa',
  },
);
