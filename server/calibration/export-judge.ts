import type { Message } from '../domain/language.ts';
import { filterRows } from '../domain/rating-table.ts';
import type { SavedJudge } from '../judges/api/saved-judge.ts';
import { definitionOf, textFingerprint, versionCalled } from '../judges/definition.ts';
import { JudgeRunner } from '../judges/runner.ts';
import { judgeText, saveJudge } from '../judges/saved-judge.ts';
import { repliesOfItem } from '../judges/store/replies.ts';
import { devItems, type StoredVersion } from '../judges/store/versions.ts';
import type { InProject } from '../platform/database/context.ts';
import { findItem, readItem } from '../projects/store/items.ts';
import { loadTable } from '../projects/store/rating-table.ts';
import { findJudge } from './analysis/judged.ts';
import { measuredIn } from './analysis/measured.ts';
import type { JudgeFileSummary } from './api/improvement.ts';
import { labelledItems } from './store/improvements.ts';
import { fileWarnings } from './wording/judge-file.ts';

/** A version as a file. Its figures rest only on the scores that its prompts, as they are today, gave. */
export function exportJudge(
  inProject: InProject,
  version: StoredVersion,
): { saved: SavedJudge; summary: JudgeFileSummary } {
  const { db, project } = inProject;
  return db.read(() => {
    const { model, ...definition } = definitionOf(inProject, version);
    const { rubric, settings, hidesExpected } = definition;
    const { table, itemIds } = loadTable(db, project.id);
    const judge = findJudge(table, version.rater);
    const labelled = new Set(labelledItems(db, project.id));
    const runner = new JudgeRunner(rubric, settings, [], hidesExpected);
    const current = new Set<string>();
    let [last, stale] = [0, false];
    for (const [index, { id }] of table.items.entries()) {
      const replies = labelled.has(id) ? repliesOfItem(db, model.id, itemIds[index]!) : [];
      if (replies.length === 0) continue;
      const tasks = runner.tasksOf(readItem(db, itemIds[index]!)!, (dimension, repeat) =>
        replies.findLast((one) => one.dimension === dimension && one.repeat === repeat),
      );
      for (const { question, changed } of tasks) if (!changed) current.add(`${index} ${question.dimension.id}`);
      stale ||= tasks.some(({ changed }) => changed);
      last = Math.max(last, replies.at(-1)!.createdAt);
    }
    const own = filterRows(table, (row) =>
      table.rater[row] === judge
        ? current.has(`${table.item[row]} ${table.dimensions[table.dimension[row]!]!.id}`)
        : table.raters[table.rater[row]!]!.kind !== 'judge',
    );
    const measured = measuredIn(own, { date: new Date(last).toISOString().slice(0, 10), data: project.name });
    const learned = [version, model]
      .flatMap(({ id }) => devItems(db, id))
      .flatMap((key) => findItem(db, project.id, key)?.item ?? []);
    const worked = rubric.dimensions.flatMap(({ levels }) => levels.flatMap(({ examples }) => examples));
    return {
      saved: saveJudge(definition, { name: version.rater, measured, learnedFrom: learned.map(textFingerprint) }),
      summary: { model: settings.model, measured, stale, examples: worked.length + settings.examples.length },
    };
  });
}

/** The file of a judge or of one version, by name, with what should be known of it. */
export function judgeExport(inProject: InProject, name: string): { content: string; notes: Message[] } {
  const { saved, summary } = exportJudge(inProject, versionCalled(inProject, name));
  const [en, pt] = [fileWarnings(summary, 'en'), fileWarnings(summary, 'pt')];
  return { content: judgeText(saved), notes: en.map((warning, index) => ({ en: warning, pt: pt[index]! })) };
}
