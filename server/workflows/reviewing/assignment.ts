import type { AssignmentProgress, Remark, RemarkKind } from '../../domain/api/assignment.ts';
import { type AssignmentSettings, blindItem } from '../../domain/reviewing.ts';
import { readItem } from '../../store/items.ts';
import { writeSettings } from '../../store/projects.ts';
import {
  countExtraReviews,
  countLeasedItems,
  countRemarks,
  countWaitingRequests,
  remarksOf,
} from '../../store/reviewing/activity.ts';
import { allItemIds } from '../../store/reviewing/queue.ts';
import type { InProject } from '../context.ts';
import { membersOf } from '../members.ts';
import { assignmentSettings, readRules, SETTINGS_AREA, standingOf } from './rules.ts';

const PAGE = 20;

export function changeAssignment(inProject: InProject, change: Partial<AssignmentSettings>): AssignmentSettings {
  const { db, project } = inProject;
  return db.write(() => {
    const settings = { ...assignmentSettings(inProject), ...change };
    writeSettings(db, project.id, SETTINGS_AREA, settings);
    return settings;
  });
}

export function assignmentProgress(inProject: InProject): AssignmentProgress {
  const { db, project } = inProject;
  return db.read(() => {
    const rules = readRules(inProject);
    const members = new Set(membersOf(inProject).map(({ id }) => id));
    const progress = { items: 0, complete: 0, unassignable: 0, reviewsWanted: 0, reviewsDone: 0, short: 0 };
    for (const itemId of allItemIds(db, project.id)) {
      const standing = standingOf(rules, itemId);
      progress[standing ? 'items' : 'unassignable']++;
      if (!standing) continue;
      const lacking = Math.max(standing.wanted - standing.reviews, 0);
      const barred = new Set([...standing.done, ...standing.shown].filter((userId) => members.has(userId)));
      progress.reviewsWanted += standing.wanted;
      progress.reviewsDone += standing.wanted - lacking;
      if (lacking === 0) progress.complete++;
      if (lacking > members.size - barred.size) progress.short++;
    }
    return {
      ...progress,
      leased: countLeasedItems(db, project.id),
      extra: countExtraReviews(db, project.id),
      requested: countWaitingRequests(db, project.id),
    };
  });
}

export function listRemarks(
  { db, project }: InProject,
  { kind, page }: { kind: RemarkKind; page: number },
): { counts: Record<RemarkKind, number>; remarks: Remark[]; pages: number } {
  return db.read(() => {
    const count = (counted: RemarkKind): number => countRemarks(db, project.id, counted);
    const counts = { not_covered: count('not_covered'), note: count('note'), skip: count('skip') };
    const remarks = remarksOf(db, project.id, kind, { limit: PAGE, offset: (page - 1) * PAGE }).map(
      ({ itemId, ...remark }) => ({ ...remark, item: blindItem(readItem(db, itemId)!) }),
    );
    return { counts, remarks, pages: Math.ceil(counts[kind] / PAGE) };
  });
}
