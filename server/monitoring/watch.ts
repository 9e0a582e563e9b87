import { setImmediate as letOthersIn } from 'node:timers/promises';
import { DAY_MS } from '../domain/days.ts';
import type { Message } from '../domain/language.ts';
import { causeOf } from '../judges/jobs.ts';
import type { InProject } from '../platform/database/context.ts';
import type { Db } from '../platform/database/database.ts';
import type { InWorker } from '../platform/jobs.ts';
import { type Job, JobKind } from '../platform/jobs.ts';
import { touchProject, trafficSettings } from '../projects/store/projects.ts';
import type { Alert } from './api/types.ts';
import { sendDailyReviews } from './daily-reviews.ts';
import { deliverDue } from './deliver.ts';
import { judgeSome } from './judge-traffic.ts';
import { ageItems } from './store/retention.ts';
import { watchedProjects } from './store/rule.ts';
import { dropOldSpans } from './store/traffic.ts';
import { listWebhooks } from './store/webhooks.ts';
import { announce } from './webhooks.ts';

const EVERY_MS = 2000;
const AFTER_A_PROBLEM_MS = 60_000;
/** One turn of judging. The rest of the rule waits for it. */
const TURN_MS = 10_000;
/** Finding alerts reads the whole project, so it gets this small a share of the time. */
const ALERTS_SHARE = 0.05;

/** What a project's turns pass on. All that must outlive a restart is in the database. */
interface Watching {
  problem?: Message | undefined;
  /** What ended the last turn early. */
  fault?: Message | undefined;
  judgeAt: number;
  alertsAt: number;
  /** The rule under which the problem came. */
  rule: string;
}

const turns = new JobKind<Watching>('traffic');

export function whyHeldUp({ db, project }: InProject): Message | undefined {
  const { problem, fault } = turns.last(db, project.id)?.progress ?? {};
  return problem ?? fault;
}

export async function applyRetention({ db, project }: InProject, now: number, signal?: AbortSignal): Promise<void> {
  const { retentionDays } = trafficSettings(db, project.id);
  const age = (): number => {
    const aged = ageItems(db, project.id, now - retentionDays! * DAY_MS);
    if (aged > 0) touchProject(db, project.id);
    return aged;
  };
  while (retentionDays !== null && !signal?.aborted && (await db.whenFree(age)) > 0) await letOthersIn();
}

async function judge(inProject: InProject, { progress, signal }: Job<Watching>): Promise<void> {
  const rule = JSON.stringify(trafficSettings(inProject.db, inProject.project.id));
  if (Date.now() < progress.judgeAt && rule === progress.rule) return;
  for (const until = Date.now() + TURN_MS; Date.now() < until && !signal.aborted; ) {
    const { judged, problem } = await judgeSome(inProject, signal, Date.now()).catch((error) => ({
      judged: 0,
      problem: causeOf(error),
    }));
    Object.assign(progress, { problem, rule, judgeAt: problem ? Date.now() + AFTER_A_PROBLEM_MS : 0 });
    if (problem || judged === 0) return;
  }
}

async function turn(inProject: InProject, job: Job<Watching>, inWorker: InWorker): Promise<void> {
  const { db, project } = inProject;
  const { progress, signal } = job;
  await judge(inProject, job);
  if (signal.aborted) return;
  await db.whenFree(() => sendDailyReviews(inProject, Date.now()));
  await applyRetention(inProject, Date.now(), signal);
  const start = Date.now();
  if (signal.aborted || start < progress.alertsAt || listWebhooks(db, project.id).length === 0) return;
  const { alerts } = (await inWorker('GET /projects/:project/alerts', project)) as { alerts: Alert[] };
  progress.alertsAt = start + (Date.now() - start) / ALERTS_SHARE;
  await db.whenFree(() => announce(inProject, alerts, Date.now()));
}

/** Keeps every project's standing rule and webhooks going while the server runs. A turn that fails is simply taken again. */
export function startWatching(db: Db, inWorker: InWorker): void {
  let isDelivering = false;
  async function tick(): Promise<void> {
    for (const project of watchedProjects(db).filter(({ id }) => !turns.running(db, id))) {
      const progress: Watching = turns.last(db, project.id)?.progress ?? { judgeAt: 0, alertsAt: 0, rule: '' };
      turns.start({ db, project }, project.id, progress, async (job) => {
        progress.fault = await turn({ db, project }, job, inWorker).then(() => undefined, causeOf);
      });
    }
    if (isDelivering) return;
    isDelivering = true;
    try {
      await deliverDue(db, Date.now());
      await db.whenFree(() => dropOldSpans(db, Date.now() - DAY_MS));
    } finally {
      isDelivering = false;
    }
  }
  setInterval(() => tick().catch(() => {}), EVERY_MS).unref();
}
