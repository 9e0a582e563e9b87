import { summariseReviewers } from '../../analysis/reviewer-summaries.ts';
import type { ReviewersReport } from '../../domain/api/assignment.ts';
import { dimensionName } from '../../domain/scale.ts';
import { listRaters } from '../../store/raters.ts';
import { loadTable } from '../../store/rating-table.ts';
import { countSkippedBy, firstReviewsBy } from '../../store/reviewing/activity.ts';
import { practiceAnswersOf } from '../../store/reviewing/practice.ts';
import type { InProject } from '../context.ts';
import { membersOf } from '../members.ts';

export function reviewersReport(inProject: InProject): ReviewersReport {
  const { db, project } = inProject;
  return db.read(() => {
    const { table, itemIds } = loadTable(db, project.id);
    const indexOf = new Map(itemIds.map((itemId, index) => [itemId, index]));
    // Those who have left the project are found by their ratings.
    const people = new Map(membersOf(inProject).map(({ id, name }) => [id, name]));
    for (const { userId, shownName } of listRaters(db, project.id)) if (userId !== null) people.set(userId, shownName);

    const activity = [...people].map(([userId, name]) => {
      const reviews = firstReviewsBy(db, project.id, userId);
      return {
        name,
        order: reviews.flatMap(({ itemId }) => indexOf.get(itemId) ?? []),
        seconds: reviews.flatMap(({ seconds }) => seconds ?? []),
        skipped: countSkippedBy(db, project.id, userId),
        practice: practiceAnswersOf(db, project.id, userId),
      };
    });
    return {
      dimensions: table.dimensions.map((dimension) => ({ id: dimension.id, name: dimensionName(dimension) })),
      reviewers: summariseReviewers(table, activity),
    };
  });
}
