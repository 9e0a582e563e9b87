import type { Message } from '../domain/language.ts';
import { DEFAULT_CONCURRENCY } from '../domain/thresholds.ts';
import { definitionOf, versionCalled } from '../judges/definition.ts';
import { deriveAllFor } from '../judges/derive.ts';
import { judgeItems } from '../judges/model-job.ts';
import { hasAnswered } from '../judges/store/replies.ts';
import type { InProject } from '../platform/database/context.ts';
import { connectionEndpoint } from '../platform/models/connections.ts';
import { createProvider } from '../platform/models/provider.ts';
import { readItem } from '../projects/store/items.ts';
import { trafficSettings } from '../projects/store/projects.ts';
import { openDays } from './rule.ts';
import { addToDay, dayRecord, itemsToJudge, markJudged } from './store/rule.ts';

const AT_ONCE = 24;

const CAP_REACHED: Message = {
  en: 'Today’s cap on calls has been reached, so the items that wait are judged tomorrow at the earliest. A smaller share spreads the calls over the day.',
  pt: 'O limite de chamadas de hoje foi atingido, então os itens na fila só serão julgados a partir de amanhã. Uma parte menor distribui as chamadas pelo dia.',
};

/** Has the version in use score a few waiting items. `problem` says why it should not be asked again at once. */
export async function judgeSome(
  inProject: InProject,
  signal: AbortSignal,
  now: number,
): Promise<{ judged: number; problem?: Message | undefined }> {
  const { db, project } = inProject;
  const settings = trafficSettings(db, project.id);
  if (settings.judge === null) return { judged: 0 };
  const days = openDays(now, settings);
  const itemIds = itemsToJudge(
    db,
    { projectId: project.id, days: JSON.stringify(days), share: settings.judgeShare, now },
    AT_ONCE,
  );
  if (itemIds.length === 0) return { judged: 0 };
  const mostCalls = settings.dailyCalls - dayRecord(db, project.id, days[0]!).calls;
  const { model } = definitionOf(inProject, versionCalled(inProject, settings.judge));
  const { chat } = await createProvider(connectionEndpoint(db, model.config.connection), {
    answered: hasAnswered(db, model.id),
  });

  // Counted before it is made, so that no crash can pass the cap. One that fails is given back.
  const count = (calls: number): Promise<void> => db.whenFree(() => addToDay(db, project.id, days[0]!, { calls }));
  const counted: typeof chat = async (request, stop) => {
    await count(1);
    const reply = await chat(request, stop).catch(async (error) => {
      await count(-1);
      throw error;
    });
    if (reply.failure) await count(-1);
    return reply;
  };
  const { done, cause } = await judgeItems(inProject, model, itemIds, {
    provider: { chat: counted },
    signal,
    concurrency: DEFAULT_CONCURRENCY,
    mostCalls,
  });
  await db.whenFree(() => {
    deriveAllFor(
      inProject,
      done.flatMap((itemId) => readItem(db, itemId)?.id ?? []),
    );
    markJudged(db, done);
  });
  return { judged: done.length, problem: cause ?? (done.length === 0 && !signal.aborted ? CAP_REACHED : undefined) };
}
