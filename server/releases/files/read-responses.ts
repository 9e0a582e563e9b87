import { badInput } from '../../domain/errors.ts';
import { asText, sameJson } from '../../domain/json.ts';
import type { Message } from '../../domain/language.ts';
import { advice } from '../../domain/language.ts';
import { faultAt, listed, noteAt, placeOf, quoted } from '../../platform/formats/place.ts';
import type { GateCase, RunResponse } from '../api/gate.ts';
import { type Columns, columnsWith, keepBest, placeColumns, type Records, readEach } from './columns.ts';
import { type ResponseRole, readResponse } from './read-response.ts';
import { withTrace } from './read-trace.ts';
import { CASE_ROLES, isCheckRole, RESPONSE_ROLES } from './roles.ts';
import { roleMeant } from './typos.ts';
import { byRole, isBlank } from './values.ts';

interface ResponsesRead {
  responses: RunResponse[];
  /** By id: the expected result that the file repeats beside the response. */
  expectations: Map<string, unknown>;
  notes: Message[];
}

const keyOf = (value: unknown): string => asText(value).normalize('NFC').trim();

/** Roles whose loss would let a bad response pass. */
const SAFEGUARDS: (ResponseRole | undefined)[] = ['error', 'refused', 'incomplete', 'toolCalls', 'authorized', 'steps'];

const statesExpectation = (role = ''): boolean => role === 'expected' || role === 'checks' || isCheckRole(role);

/** The responses to `cases`. Rows join by id, or else by input. */
export function readResponses(given: Records, cases: GateCase[], overrides: string[] = []): ResponsesRead {
  const { file } = given;
  const records = readEach(given, ({ line, values }) => ({ line, ...withTrace(values) }));
  const traces = new Map(records.flatMap(({ values, messages }) => (messages ? [[values, messages]] : [])));
  const source = { ...given, records };
  const place = placeOf({ file });
  const known = new Set(cases.map(({ id }) => id));
  const { columns, notes } = responseColumns(source, known, overrides);
  const roleOf = columns.get.bind(columns);
  let byInput: Map<string, string | null> | undefined;

  const lines = new Map<string, number>();
  const responses = new Map<string, RunResponse>();
  const expectations = new Map<string, unknown>();
  readEach(source, ({ line, values }) => {
    const found = byRole(values, roleOf);
    const given = found.get('id')?.value;
    const input = found.get('input')?.value;
    const expected = found.get('expected')?.value;
    if (isBlank(given) && !isBlank(input)) byInput ??= idsByInput(cases);
    const id = isBlank(given) ? !isBlank(input) && byInput!.get(keyOf(input)) : keyOf(given);
    if (!id)
      throw badInput(
        'the response has no id, and no input that tells its case.',
        'a resposta não tem id, nem uma entrada que indique o seu caso.',
      );
    const response = readResponse(id, values, found, columns);
    if (traces.has(values) && response.status !== 'error') response.messages = traces.get(values);
    if (responses.has(id) && !sameJson(responses.get(id), response)) {
      throw badInput(
        `duplicate id ${quoted(id)}: line ${lines.get(id)} has a different response.`,
        `id ${quoted(id)} duplicado: a linha ${lines.get(id)} tem outra resposta.`,
      );
    }
    lines.set(id, line);
    responses.set(id, response);
    if (!isBlank(expected)) expectations.set(id, expected);
  });

  const strays = [...responses.keys()].filter((id) => !known.has(id));
  if (strays.length && strays.length === responses.size) {
    const wanted = listed([...known], 3);
    throw faultAt(
      place,
      `no id is a case's. The responses have ${listed(strays, 3)}; the cases have ${wanted}.`,
      `nenhum id é de um caso. As respostas têm ${listed(strays, 3)}; os casos têm ${wanted}.`,
    );
  }
  if (strays.length)
    notes.push(
      noteAt(
        place,
        `left out, since no case has the id: ${listed(strays)}.`,
        `de fora, pois nenhum caso tem o id: ${listed(strays)}.`,
      ),
    );
  const joined = [...responses.values()].filter(({ id }) => known.has(id));
  return { responses: completed(joined, !/\.(csv|tsv|xlsx)$/i.test(file)), expectations, notes };
}

/** Null where two cases share the input. */
function idsByInput(cases: GateCase[]): Map<string, string | null> {
  const ids = new Map<string, string | null>();
  for (const { id, input } of cases) if (input !== undefined) ids.set(keyOf(input), ids.has(keyOf(input)) ? null : id);
  return ids;
}

function responseColumns(
  { file, records }: Records,
  known: Set<string>,
  overrides: string[],
): { columns: Columns<ResponseRole>; notes: Message[] } {
  const columns = placeColumns(records, RESPONSE_ROLES, overrides);
  // A log may have an id of its own beside the case's.
  const ids = columnsWith(columns, 'id');
  for (const name of ids.length > 1 ? ids : []) {
    const joining = records.filter(
      ({ values }) => Object.hasOwn(values, name) && known.has(keyOf(values[name])),
    ).length;
    if (columns.get(name)!.rank >= 0) columns.set(name, { role: 'id', rank: 1 - joining / records.length });
  }
  keepBest(columns, records, 'id');
  const notes = (['response', 'toolCalls'] as const).flatMap((role) => {
    const beaten = listed(keepBest(columns, records, role));
    const used = listed(columnsWith(columns, role));
    return beaten
      ? [noteAt(placeOf({ file }), `reading ${used}, not ${beaten}.`, `lendo ${used}, e não ${beaten}.`)]
      : [];
  });

  for (const [name, placed] of columns) {
    const meant = placed || CASE_ROLES.of(name) ? undefined : roleMeant(name, RESPONSE_ROLES);
    if (!SAFEGUARDS.includes(meant)) continue;
    throw faultAt(
      placeOf({ file }, records.find(({ values }) => Object.hasOwn(values, name))!.line),
      `${quoted(name)} is not a field that the gate reads. Did you mean "${meant}"?`,
      `${quoted(name)} não é um campo que o Banca lê. Seria "${meant}"?`,
      advice({
        page: { en: 'If not, rename it or take it out of the file.', pt: 'Se não, mude o nome ou tire-o do arquivo.' },
        terminal: {
          en: `If not, add --column ignore=${quoted(name)}.`,
          pt: `Se não, use --column ignore=${quoted(name)}.`,
        },
      }),
    );
  }
  const idle = [undefined, 'id', 'input', 'expected', 'field', 'ignore'];
  if (records.length && [...columns.values()].every((placed) => idle.includes(placed?.role))) {
    if ([...columns.keys()].some((name) => statesExpectation(CASE_ROLES.of(name)?.role))) {
      throw faultAt(
        placeOf({ file }),
        'it holds cases, but no field with the response.',
        'há casos, mas nenhum campo com a resposta.',
        advice({
          page: {
            en: 'Choose the file of responses, or name their field "response".',
            pt: 'Escolha o arquivo das respostas, ou chame o campo delas de "atual".',
          },
          terminal: {
            en: 'Give the responses with --responses FILE, --model and --base-url, or a command after --; or name their field with --column response=NAME.',
            pt: 'Passe as respostas com --responses ARQUIVO, --model e --base-url, ou um comando depois de --; ou indique o campo delas com --column response=NOME.',
          },
        }),
      );
    }
    throw faultAt(
      placeOf({ file }),
      `no field holds the response (found: ${listed([...columns.keys()])}).`,
      `nenhum campo tem a resposta (há: ${listed([...columns.keys()])}).`,
      advice({
        page: { en: 'Name it "response".', pt: 'Chame-o de "atual".' },
        terminal: {
          en: 'Name it "response", or add --column response=NAME.',
          pt: 'Chame-o de "atual", ou use --column response=NOME.',
        },
      }),
    );
  }
  return { columns, notes };
}

/**
 * A run that reports sources or tool calls may leave an empty list out. One that never reports them leaves them
 * unknown. A row with nothing in it is no response, and in a spreadsheet a blank cell is nothing.
 */
function completed(responses: RunResponse[], blankIsText: boolean): RunResponse[] {
  const reported = (part: keyof RunResponse): boolean => responses.some((response) => response[part] !== undefined);
  const lists = (['retrieved', 'citations', 'toolCalls'] as const).filter(reported);
  const [hasText, hasSteps] = [reported('text'), reported('steps')];
  return responses.filter((response) => {
    if (response.status === 'error') return true;
    const saysSomething = blankIsText
      ? response.text !== undefined || Object.keys(response).length > 2
      : !isBlank(response.text) || response.steps !== undefined || lists.some((part) => response[part]?.length);
    if (response.status === 'answered' && !saysSomething) return false;
    for (const part of lists) response[part] ??= [];
    if (response.status !== 'answered' || (hasText && response.toolCalls?.length)) response.text ??= '';
    if (!hasSteps && response.toolCalls) response.steps = response.toolCalls.length;
    return true;
  });
}
