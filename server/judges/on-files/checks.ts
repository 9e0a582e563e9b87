import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { badInput } from '../../domain/errors.ts';
import type { Item } from '../../domain/item.ts';
import { counted, type Message } from '../../domain/language.ts';
import { nameKey } from '../../domain/names.ts';
import { identityOf } from '../../platform/formats/existing-file.ts';
import { listed } from '../../platform/formats/place.ts';
import type { JobRecord, ReplyLog } from './reply-log.ts';

/** Returns the warnings. */
export function checkItems(file: string, items: Item[]): Message[] {
  const blank = items.filter(({ response }) => !response?.trim()).map(({ id }) => id);
  if (blank.length === items.length) {
    throw badInput(
      `${file}: there is no response to judge. Name its column with --column response=HEADER.`,
      `${file}: não há resposta para julgar. Indique a coluna com --column response=CABEÇALHO.`,
    );
  }
  if (blank.length === 0) return [];
  return [
    {
      en: `${file}: ${counted('en', blank.length, 'response is empty, and is', 'responses are empty, and are')} judged as such (${listed(blank, 5)}).`,
      pt: `${file}: ${counted('pt', blank.length, 'resposta está vazia e será julgada', 'respostas estão vazias e serão julgadas')} assim (${listed(blank, 5)}).`,
    },
  ];
}

export function checkJudges(models: string[], names: string[], panel: string | undefined): JobRecord['judges'] {
  if (names.length > 0 && names.length !== models.length) {
    throw badInput('Give one --name for each --model, or none.', 'Informe um --name para cada --model, ou nenhum.');
  }
  if (panel !== undefined && models.length < 2) {
    throw badInput('A --panel needs two or more --model.', 'Um --panel precisa de dois ou mais --model.');
  }
  const judges = models.map((model, index) => ({ name: (names[index] ?? model).trim(), model: model.trim() }));
  for (const list of [models, [...judges.map(({ name }) => name), ...(panel === undefined ? [] : [panel])]]) {
    if (new Set([...list.map(nameKey), '']).size > list.length) continue;
    throw badInput(
      'Each model and each name must be given once, and none may be empty.',
      'Cada modelo e cada nome deve aparecer uma só vez, e nenhum pode ficar vazio.',
    );
  }
  return judges;
}

const FLAGS: Record<keyof JobRecord['settings'], string> = {
  style: '--style',
  prompt: '--prompt',
  rubricExamples: '--no-examples',
  temperature: '--temperature',
  seed: '--seed',
  repeats: '--repeats',
  maxTokens: '--max-tokens',
  logprobs: '--logprobs',
  mask: '--mask',
};

/** A job resumes only under the same configuration, though it may add a model. Returns the warnings. */
export function checkSameJob(log: ReplyLog, job: JobRecord): Message[] {
  const before = log.recorded;
  if (!before || log.answered.size === 0) return [];
  const changed = [
    ...([...log.answered].every((model) => job.judges.some((judge) => judge.model === model)) ? [] : ['--model']),
    ...(before.rubric.fingerprint === job.rubric.fingerprint ? [] : ['--rubric']),
    ...(before.from === job.from ? [] : ['--from']),
    ...(Object.keys(FLAGS) as (keyof typeof FLAGS)[]).flatMap((key) =>
      before.settings[key] === job.settings[key] ? [] : FLAGS[key],
    ),
  ].join(', ');
  if (changed) {
    const models = [...log.answered].join(', ');
    throw badInput(
      `${log.path} holds replies of ${models} under another configuration (changed: ${changed}). Choose another --out, or add --restart to begin again.`,
      `${log.path} tem respostas de ${models} com outra configuração (mudou: ${changed}). Escolha outro --out ou acrescente --restart para recomeçar.`,
    );
  }
  const [was, is] = [before.endpoint.baseUrl, job.endpoint.baseUrl];
  if (was === is) return [];
  return [
    {
      en: `The earlier replies came from ${was}. If ${is} serves another model under the same name, add --restart.`,
      pt: `As respostas anteriores vieram de ${was}. Se ${is} serve outro modelo com o mesmo nome, acrescente --restart.`,
    },
  ];
}

/** Finds out before the first call, not after the last, that the scores cannot be saved. */
export function checkOutput(out: string, itemsFile: string, log: ReplyLog, restart: boolean): void {
  if (identityOf(out) === identityOf(itemsFile)) {
    throw badInput('--out would overwrite the file of items.', '--out apagaria o arquivo de itens.');
  }
  if (['.json', '.jsonl', '.xlsx'].includes(extname(out).toLowerCase())) {
    throw badInput('The scores are written as CSV: end --out in .csv.', 'As notas saem em CSV: termine --out em .csv.');
  }
  const existing = existsSync(out) ? statSync(out) : undefined;
  if (existing && !existing.isFile()) throw badInput(`--out ${out} is not a file.`, `--out ${out} não é um arquivo.`);
  try {
    mkdirSync(dirname(out), { recursive: true });
    accessSync(dirname(out), constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw badInput(`Cannot write ${out} (${code}).`, `Não foi possível gravar ${out} (${code}).`);
  }
  if (existing?.size && !log.recorded && !restart) {
    throw badInput(
      `${out} already exists, with no log of replies beside it. Choose another --out, or add --restart to replace it.`,
      `${out} já existe, sem o registro das respostas ao lado. Escolha outro --out ou acrescente --restart para substituí-lo.`,
    );
  }
}
