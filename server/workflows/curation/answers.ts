import type {
  AnswerCheck,
  AnswerQueue,
  AnswerState,
  CaseList,
  CaseSummary,
  CaseToAnswer,
  GoldAnswer,
  Writing,
} from '../../domain/api/answers.ts';
import { conflict, forbidden, notFound, type UserError } from '../../domain/errors.ts';
import { unitHash } from '../../domain/hash.ts';
import { beginBatch, setBatchState } from '../../store/batches.ts';
import { insertAnswer, lastAnswer, lastAnswers, markChecked } from '../../store/curation/answers.ts';
import { putItem, readItem } from '../../store/items.ts';
import type { Actor } from '../context.ts';
import { type Case, casesOf, fingerprint } from './cases.ts';
import { pageOf } from './paging.ts';

const QUEUE_OF: Record<AnswerState, AnswerQueue> = {
  missing: 'write',
  returned: 'write',
  waiting: 'approve',
  approved: 'done',
  imported: 'done',
};

function summaryOf({ user }: Actor, { key, excerpt, items }: Case, answer: GoldAnswer | undefined): CaseSummary {
  const text = answer ? fingerprint(answer.text) : items.find(({ expected }) => expected)?.expected;
  return {
    key,
    excerpt,
    state: answer?.state ?? (text ? 'imported' : 'missing'),
    mine: answer?.writerId === user.id,
    copied: text !== undefined && items.some(({ response }) => response === text),
  };
}

/** What needs the caller comes first. Each person has an order of their own, so that two seldom meet on one case. */
function summariesOf(actor: Actor, cases: Map<string, Case>): CaseSummary[] {
  const answers = lastAnswers(actor.db, actor.project.id);
  const rank = ({ state, mine, copied }: CaseSummary): number => {
    if (state === 'returned') return mine ? 0 : 2;
    if (state === 'waiting') return mine ? 2 : 1;
    return copied ? 0 : 1;
  };
  return [...cases.values()]
    .map((each) => summaryOf(actor, each, answers.get(each.key)))
    .map((summary) => ({ summary, place: rank(summary) + unitHash(String(actor.user.id), summary.key) }))
    .sort((a, b) => a.place - b.place)
    .map(({ summary }) => summary);
}

export function listCases(actor: Actor, { queue, page }: { queue: AnswerQueue; page: number }): CaseList {
  const all = summariesOf(actor, casesOf(actor));
  const inQueue = (wanted: AnswerQueue): CaseSummary[] => all.filter(({ state }) => QUEUE_OF[state] === wanted);
  const { rows, ...place } = pageOf(inQueue(queue), page);
  const counts = { write: inQueue('write').length, approve: inQueue('approve').length, done: inQueue('done').length };
  return { counts, cases: rows, ...place };
}

function caseIn(cases: Map<string, Case>, key: string): Case {
  const found = cases.get(key);
  if (found) return found;
  throw notFound('This input is no longer in the project.', 'Esta entrada não está mais no projeto.');
}

export function describeCase(actor: Actor, key: string): CaseToAnswer {
  const { db, project } = actor;
  return db.read(() => {
    const cases = casesOf(actor);
    const found = caseIn(cases, key);
    const answer = lastAnswer(db, project.id, key);
    const { state, mine, copied } = summaryOf(actor, found, answer);
    const shown = found.items.find(({ expected }) => expected) ?? found.items[0]!;
    const { input, context, expected } = readItem(db, shown.itemId)!;
    const wanted = state === 'waiting' && !mine ? 'approve' : 'write';
    const next = summariesOf(actor, cases).find(
      (other) => other.key !== key && QUEUE_OF[other.state] === wanted && !(wanted === 'approve' && other.mine),
    );
    const approved = answer?.state === 'approved' ? fingerprint(answer.text) : undefined;
    const behind = approved ? found.items.filter((item) => item.expected !== approved).length : 0;
    const items = found.items.length;
    return { key, state, mine, copied, input: input!, context, expected, answer, items, behind, next: next?.key };
  });
}

const overtaken = (): UserError =>
  conflict(
    'A colleague has changed this answer in the meantime. Look at it before you go on.',
    'Um colega mexeu nesta resposta nesse meio-tempo. Confira antes de continuar.',
  );

export function writeAnswer(actor: Actor, key: string, { text, replaces }: Writing): { copied: boolean } {
  const { db, project, user } = actor;
  const found = caseIn(casesOf(actor, key), key);
  return db.write(() => {
    const last = lastAnswer(db, project.id, key);
    if (last?.text !== text || last.state === 'returned') {
      if ((last?.id ?? null) !== replaces) throw overtaken();
      // The same text keeps its writer: otherwise a colleague could send it again, and its writer approve it.
      const userId = last?.text === text ? last.writerId : user.id;
      insertAnswer(db, { projectId: project.id, itemId: found.items[0]!.itemId, caseKey: key, text, userId });
    }
    return { copied: summaryOf(actor, found, lastAnswer(db, project.id, key)).copied };
  });
}

/** A lead who approves an approved answer puts it on the case's items that came or changed since. */
export function checkAnswer(actor: Actor, key: string, check: AnswerCheck): void {
  const { db, project, user, role } = actor;
  const found = caseIn(casesOf(actor, key), key);
  db.write(() => {
    const last = lastAnswer(db, project.id, key);
    if (last?.id !== check.answer || ![check.verdict, 'waiting'].includes(last.state)) throw overtaken();
    if (last.state === 'waiting') {
      if (last.writerId === user.id) {
        throw forbidden(
          'You wrote this answer, so a second person must check it.',
          'Você escreveu esta resposta, então outra pessoa precisa conferi-la.',
        );
      }
      const comment = check.verdict === 'returned' ? check.comment : null;
      markChecked(db, { id: last.id, state: check.verdict, userId: user.id, comment });
    }
    if (check.verdict === 'approved' && (last.state === 'waiting' || role !== 'reviewer'))
      applyAnswer(actor, found, last.text);
  });
}

function applyAnswer({ db, project, user }: Actor, { items }: Case, expected: string): void {
  const lacking = items.filter(({ itemId }) => {
    const item = readItem(db, itemId);
    return item && item.expected !== expected;
  });
  if (lacking.length === 0) return;
  const batch = beginBatch(db, project.id, { kind: 'edit', name: 'gold answer', userId: user.id });
  for (const { id } of lacking) putItem(db, project, batch, { id, expected });
  setBatchState(db, project.id, batch, 'active');
}
