import { counted, defineText } from '../../../../server/domain/language.ts';

export const TEXT = defineText(
  {
    conversation: 'Conversation',
    size: (messages: number, calls: number, errors: number) =>
      [
        counted('en', messages, 'message', 'messages'),
        calls > 0 && counted('en', calls, 'tool call', 'tool calls'),
        errors > 0 && counted('en', errors, 'error', 'errors'),
      ]
        .filter(Boolean)
        .join(' · '),
    keys: 'jump between turns',
    openAll: 'Open all',
    earlier: (count: number) => `Show ${counted('en', count, 'earlier message', 'earlier messages')}`,
    scored: 'The turn to score',
    systemPrompt: 'System prompt',
    reasoning: 'Reasoning',
    arguments: 'Arguments',
    result: (message: number) => `Result · message ${message}`,
    noResult: 'No result is on record.',
    strayResult: 'A tool’s result',
    error: 'Error',
    empty: '(empty)',
    passage: (number: number) => `Passage ${number}`,
    omitted: (kinds: string) => `Banca cannot show a part of this message: ${kinds}.`,
    message: (number: number) => `Message ${number}`,
    noteOn: (number: number) => `Write a note on message ${number}`,
  },
  {
    conversation: 'Conversa',
    size: (messages, calls, errors) =>
      [
        counted('pt', messages, 'mensagem', 'mensagens'),
        calls > 0 && counted('pt', calls, 'chamada de ferramenta', 'chamadas de ferramentas'),
        errors > 0 && counted('pt', errors, 'erro', 'erros'),
      ]
        .filter(Boolean)
        .join(' · '),
    keys: 'pulam de turno',
    openAll: 'Abrir tudo',
    earlier: (count) => `Mostrar ${counted('pt', count, 'mensagem anterior', 'mensagens anteriores')}`,
    scored: 'O turno a avaliar',
    systemPrompt: 'Prompt do sistema',
    reasoning: 'Raciocínio',
    arguments: 'Argumentos',
    result: (message) => `Resultado · mensagem ${message}`,
    noResult: 'Não há resultado registrado.',
    strayResult: 'Resultado de uma ferramenta',
    error: 'Erro',
    empty: '(vazia)',
    passage: (number) => `Trecho ${number}`,
    omitted: (kinds) => `O Banca não consegue mostrar uma parte desta mensagem: ${kinds}.`,
    message: (number) => `Mensagem ${number}`,
    noteOn: (number) => `Anotar na mensagem ${number}`,
  },
);
