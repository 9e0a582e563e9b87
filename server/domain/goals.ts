/**
 * What a team may start a project for, the default first. To add one, name it here: the type checker then asks for its
 * settings, its wording and its steps.
 */
export const GOALS = ['judge', 'discover', 'align', 'quality', 'releases'] as const;
export type Goal = (typeof GOALS)[number];

/** How many reviewers an item gets at first, and the share of the items that get more than one. */
export const GOAL_ASSIGNMENT: Record<Goal, { reviewersPerItem: number; overlap: number }> = {
  // A verdict is only as good as its gold, so every item gets a second opinion.
  judge: { reviewersPerItem: 2, overlap: 1 },
  discover: { reviewersPerItem: 2, overlap: 1 },
  // A third score shows who reads the rubric differently.
  align: { reviewersPerItem: 3, overlap: 1 },
  // A pass rate gains more from another item than from another opinion.
  quality: { reviewersPerItem: 2, overlap: 0.25 },
  releases: { reviewersPerItem: 2, overlap: 0.25 },
};
