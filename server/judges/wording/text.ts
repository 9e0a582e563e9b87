import { counted, defineText } from '../../domain/language.ts';
import type { JudgeOutcome } from '../api/judge.ts';

export const OUTCOME_NAMES = defineText<Record<JudgeOutcome, string>>(
  { scored: 'Scored', invalid: 'Invalid', refused: 'Refused', incomplete: 'Cut short', error: 'Error' },
  { scored: 'Com nota', invalid: 'Inválida', refused: 'Recusada', incomplete: 'Cortada', error: 'Erro' },
);

export const JUDGE_TEXT = defineText(
  {
    dryRun: 'Dry run: no call was made',
    plan: (calls: number, items: number) =>
      `${counted('en', calls, 'call', 'calls')} for ${counted('en', items, 'item', 'items')}.`,
    reused: (replies: number) => `${counted('en', replies, 'reply was', 'replies were')} already on record.`,
    tokens: (input: string, output: string) => `About ${input} tokens in and ${output} out, plus any thinking.`,
    longPrompt: (tokens: string) =>
      `The longest prompt has about ${tokens} tokens. Ollama's default context of 4,096 may be too small for it: raise OLLAMA_CONTEXT_LENGTH.`,
    firstPrompt: 'The first prompt:',
    title: (items: number) => `Judged ${counted('en', items, 'item', 'items')}`,
    unfinished: 'The scoring is not complete',
    judge: 'Judge',
    selfConsistency: 'Self-consistency',
    tokensColumn: 'Tokens in, out',
    latency: 'Mean latency',
    calls: (calls: number) => counted('en', calls, 'call', 'calls'),
    resume: 'Run the same command again to make only these calls.',
    cutShort: 'Some replies were cut short. A model that thinks at length needs a higher --max-tokens.',
    unread:
      'Some replies gave no single score on the scale. Read them in the reply column; --style reasoning may help.',
    files: (out: string, log: string) => `Scores: ${out}\nEvery raw reply: ${log}`,
    next: 'Next, compare them with gold:',
  },
  {
    dryRun: 'Simulação: nenhuma chamada foi feita',
    plan: (calls, items) =>
      `${counted('pt', calls, 'chamada', 'chamadas')} para ${counted('pt', items, 'item', 'itens')}.`,
    reused: (replies) =>
      `${counted('pt', replies, 'resposta já estava registrada', 'respostas já estavam registradas')}.`,
    tokens: (input, output) => `Cerca de ${input} tokens de entrada e ${output} de saída, fora o raciocínio.`,
    longPrompt: (tokens) =>
      `O prompt mais longo tem cerca de ${tokens} tokens. O contexto padrão do Ollama, de 4.096, pode não bastar: aumente OLLAMA_CONTEXT_LENGTH.`,
    firstPrompt: 'O primeiro prompt:',
    title: (items) => counted('pt', items, 'item julgado', 'itens julgados'),
    unfinished: 'Ainda faltam notas',
    judge: 'Juiz',
    selfConsistency: 'Autoconsistência',
    tokensColumn: 'Tokens (entrada, saída)',
    latency: 'Latência média',
    calls: (calls) => counted('pt', calls, 'chamada', 'chamadas'),
    resume: 'Repita o mesmo comando para fazer só essas chamadas.',
    cutShort: 'Algumas respostas foram cortadas. Um modelo que raciocina muito precisa de um --max-tokens maior.',
    unread:
      'Algumas respostas não deram uma nota única da escala. Leia-as na coluna reply; --style reasoning pode ajudar.',
    files: (out, log) => `Notas: ${out}\nTodas as respostas brutas: ${log}`,
    next: 'Agora, compare com o gabarito:',
  },
);
