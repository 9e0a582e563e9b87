import { badInput, conflict, notFound } from '../domain/errors.ts';
import { OUTCOME, OUTCOMES, type RatingTable, REASON } from '../domain/rating-table.ts';
import type { Dimension, LevelValue } from '../domain/rubric.ts';
import { dimensionName, sameLevels, scaleOf } from '../domain/scale.ts';
import type { Actor, InProject } from '../platform/database/context.ts';
import { quoted } from '../platform/formats/place.ts';
import { noteScoresShown } from '../projects/projects.ts';
import { ensureRater } from '../projects/store/raters.ts';
import { loadTable, type ProjectTable } from '../projects/store/rating-table.ts';
import { findRubric } from '../projects/store/rubrics.ts';
import { isBlind } from '../reports/analysis/counted-rows.ts';
import { goldOf } from '../reports/analysis/gold.ts';
import type { Decision, Dispute, NewDecision, Opinion, Subject } from './api/adjudication.ts';
import { refuseWhileScoring } from './rounds/work.ts';
import { decisionsOn, insertDecision, type StoredDecision, saidNotCovered } from './store/decisions.ts';

interface OpenDispute extends ProjectTable {
  dimension: Dimension;
  decisions: StoredDecision[];
}

function hadSameLevels({ db, project }: InProject, version: number, dimension: Dimension): boolean {
  const then = findRubric(db, project.id, version)?.rubric.dimensions.find(({ id }) => id === dimension.id);
  return then !== undefined && sameLevels(then, dimension);
}

/** Newest first. Those made under other levels than the dimension's no longer stand. */
export const standingDecisions = (inProject: InProject, itemId: number, dimension: Dimension): StoredDecision[] =>
  decisionsOn(inProject.db, itemId, dimension.id).filter(({ version }) => hadSameLevels(inProject, version, dimension));

export const shownDecision = ({ raterId: _rater, version: _version, ...decision }: StoredDecision): Decision =>
  decision;

/** The table holds this one item. */
export function openDispute(inProject: InProject, subject: Subject): OpenDispute {
  const loaded = loadTable(inProject.db, inProject.project.id, { items: [subject.item], full: true });
  const [item, name] = [quoted(subject.item), quoted(subject.dimension)];
  const [itemId] = loaded.itemIds;
  if (itemId === undefined) throw notFound(`There is no item ${item}.`, `Não existe o item ${item}.`);
  const dimension = loaded.rubric.dimensions.find(({ id }) => id === subject.dimension);
  if (!dimension) throw notFound(`The rubric has no dimension ${name}.`, `A rubrica não tem a dimensão ${name}.`);
  return { ...loaded, dimension, decisions: standingDecisions(inProject, itemId, dimension) };
}

export function valueOfPoint(dimension: Dimension, point: number): LevelValue | null {
  return Number.isNaN(point) ? null : scaleOf(dimension).valueAt(point);
}

/** Lowest score first. Practice is no opinion on the item. */
function opinionsOn(table: RatingTable, dimension: Dimension): Opinion[] {
  const index = table.dimensions.indexOf(dimension);
  const place = (row: number): number => (Number.isNaN(table.score[row]) ? Number.MAX_VALUE : table.score[row]!);
  return [...table.dimension.keys()]
    .filter((row) => table.dimension[row] === index && table.reason[row] !== REASON.practice)
    .sort((a, b) => place(a) - place(b))
    .map((row) => ({
      rater: table.raters[table.rater[row]!]!.name,
      kind: table.raters[table.rater[row]!]!.kind,
      outcome: OUTCOMES[table.outcome[row]!]!,
      value: valueOfPoint(dimension, table.score[row]!),
      note: table.remarks.get(row),
      blind: isBlind(table, row),
    }));
}

const byPeople = ({ kind }: Opinion): boolean => kind === 'human' || kind === 'gold';

export function describeDispute(actor: Actor, subject: Subject): Dispute {
  const { table, itemIds, dimension, decisions } = actor.db.read(() => openDispute(actor, subject));
  refuseWhileScoring(actor, itemIds);
  noteScoresShown(actor, itemIds[0]!);
  const all = opinionsOn(table, dimension);
  const judges = decisions.length > 0 ? all.filter(({ kind }) => kind === 'judge') : [];
  const { id, input, context, response, expected, messages, scoredFrom } = table.items[0]!;
  return {
    item: { id, input, context, response, expected, messages, scoredFrom },
    opinions: [...all.filter(byPeople), ...judges],
    notCovered: saidNotCovered(actor.db, itemIds[0]!),
    gold: valueOfPoint(dimension, goldOf(table, table.dimensions.indexOf(dimension)).point[0]!),
    decisions: decisions.map(shownDecision),
  };
}

export function checkedValue(dimension: Dimension, value: LevelValue | null): LevelValue | null {
  if (value === null) return null;
  const point = scaleOf(dimension).pointOf(value);
  if (point !== null) return valueOfPoint(dimension, point);
  const [given, name] = [quoted(String(value)), dimensionName(dimension)];
  throw badInput(`${given} is not on the scale of ${name}.`, `${given} não está na escala de ${name}.`);
}

/** The reviewers' ratings stay as they are. Sending the same decision twice records it once. */
export function decide(actor: Actor, decision: NewDecision): void {
  const { db, project, user } = actor;
  db.write(() => {
    const { table, itemIds, version, dimension, decisions } = openDispute(actor, decision);
    if (!hadSameLevels(actor, decision.rubricVersion, dimension)) {
      throw conflict(
        "The dimension's levels have changed in the meantime. Decide again on the new ones.",
        'Os níveis da dimensão mudaram nesse meio-tempo. Decida de novo com os níveis atuais.',
      );
    }
    const value = checkedValue(dimension, decision.value);
    const [last] = decisions;
    if (last?.value === value && last.reason === decision.reason) return;
    if ((last?.id ?? null) !== decision.replaces) {
      throw conflict(
        'A colleague settled this item in the meantime. Read their decision before you change it.',
        'Um colega desempatou este item nesse meio-tempo. Leia a decisão antes de mudá-la.',
      );
    }
    const rating = {
      itemId: itemIds[0]!,
      // Only a rating by the same rater supersedes, and an imported decision may be under another name.
      raterId: last?.raterId ?? ensureRater(db, project.id, { kind: 'adjudicated', name: 'Adjudication' }),
      dimension: dimension.id,
      value,
      version,
      outcome: value === null ? OUTCOME.not_applicable : OUTCOME.scored,
      // An item that only a lead chose to look at is no part of the random sample.
      reason: opinionsOn(table, dimension).some(byPeople) ? REASON.random : REASON.picked,
      remark: decision.reason,
    };
    insertDecision(db, project.id, rating, user.id);
    noteScoresShown(actor, rating.itemId);
  });
}
