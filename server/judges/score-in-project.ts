import type { Language } from '../domain/language.ts';
import type { InProject } from '../platform/database/context.ts';
import { connectionEndpoint } from '../platform/models/connections.ts';
import { createProvider } from '../platform/models/provider.ts';
import type { ScoredItem } from './api/saved-judge.ts';
import { definitionOf, versionCalled } from './definition.ts';
import { portable } from './saved-judge.ts';
import { itemScorer } from './score-item.ts';
import { hasAnswered } from './store/replies.ts';

export async function scoreInProject(
  inProject: InProject,
  name: string,
  item: unknown,
  language: Language,
): Promise<ScoredItem> {
  const { db } = inProject;
  const version = versionCalled(inProject, name);
  const { model, ...definition } = definitionOf(inProject, version);
  const provider = await createProvider(connectionEndpoint(db, model.config.connection), {
    answered: hasAnswered(db, model.id),
  });
  return itemScorer(version.rater, portable(definition), provider, language)(item);
}
