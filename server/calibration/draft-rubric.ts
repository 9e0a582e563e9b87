import { UserError } from '../domain/errors.ts';
import { maskText } from '../domain/personal-data.ts';
import type { RubricVersion } from '../domain/project.ts';
import { diffRubrics } from '../domain/rubric-diff.ts';
import { hasAnswered } from '../judges/store/replies.ts';
import type { InProject } from '../platform/database/context.ts';
import { connectionEndpoint } from '../platform/models/connections.ts';
import { createProvider } from '../platform/models/provider.ts';
import { redraft } from '../reviewing/redraft.ts';
import { judgeNamed } from './analysis/judged.ts';
import { chooseLessons, fewShotExamplesFor, nothingToLearn, requireModel } from './few-shot-examples.ts';
import { calibrationData } from './load.ts';

const CASES_PER_DIMENSION = 8;

const BRIEF = `An automatic judge and expert reviewers used the levels below, and disagreed on the cases listed. The reviewers are right.

Rewrite the descriptions of the levels that were confused, so that a careful reader would score such cases as the reviewers did.`;

/** The current rubric with level descriptions drafted by the judge's model, and the version that it was drafted from. */
export async function draftRubric(inProject: InProject, judge: string): Promise<RubricVersion> {
  const loadedData = calibrationData(inProject);
  const { rubric, version } = loadedData;
  const { id: versionId, config, rater } = requireModel(loadedData, judge);
  const cases = fewShotExamplesFor(loadedData, judgeNamed(loadedData.table, rater)).map((fewShotExamples, index) => {
    const { id, levels } = rubric.dimensions[index]!;
    return levels.length > 0 ? chooseLessons(inProject, id, fewShotExamples, CASES_PER_DIMENSION) : [];
  });
  if (cases.flat().length === 0) throw nothingToLearn();

  const answered = hasAnswered(inProject.db, versionId);
  const provider = await createProvider(connectionEndpoint(inProject.db, config.connection), { answered });
  const shown = (text: string | undefined): string | undefined =>
    text && config.settings.mask ? maskText(text) : text;
  const casesOn = (dimension: number): object[] =>
    cases[dimension]!.map(({ input, context, response, score, judgeGave, why }) => ({
      input: shown(input),
      sources: shown(context),
      response: shown(response),
      judge: judgeGave,
      reviewers: score,
      reason: shown(why),
    }));
  const dimensions = await Promise.all(
    rubric.dimensions.map((dimension, index) =>
      cases[index]!.length > 0
        ? redraft(provider, config.settings, rubric, dimension, { brief: BRIEF, cases: casesOn(index) })
        : dimension,
    ),
  );
  const draft = { ...rubric, dimensions };
  if (diffRubrics(rubric, draft).length > 0) return { rubric: draft, version };
  throw new UserError('provider', { en: 'The model proposed no change.', pt: 'O modelo não propôs nenhuma mudança.' });
}
