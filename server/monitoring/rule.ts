import { addDays, DAY_MS, dayAt, isTimeZone } from '../domain/days.ts';
import { badInput, forbidden } from '../domain/errors.ts';
import type { Message } from '../domain/language.ts';
import { nameKey } from '../domain/names.ts';
import type { TrafficSettings } from '../domain/traffic.ts';
import { definitionOf, versionCalled } from '../judges/definition.ts';
import type { Actor, InProject } from '../platform/database/context.ts';
import { TRAFFIC_AREA, trafficSettings, writeSettings } from '../projects/store/projects.ts';
import { OPEN_DAYS, type Stopped, type TrafficStatus } from './api/types.ts';
import { countOfDay, countToJudge, dayRecord, lastJudged, lastReceived, requestsBetween } from './store/rule.ts';

/** In reviewers' queue: after what a release or a search waits for, and before spot checks. */
export const PLACES: [number, number] = [-0.2, -0.1];
const JUDGING_STOPPED_MS = 6 * 3_600_000;

/** Today first, then the days before it that the rule still works on. */
export const openDays = (now: number, { timeZone }: TrafficSettings): string[] =>
  Array.from({ length: OPEN_DAYS + 1 }, (_, back) => addDays(dayAt(now, timeZone), -back));

export function setRule(actor: Actor, settings: TrafficSettings): void {
  const { db, project, role } = actor;
  if (!isTimeZone(settings.timeZone)) {
    throw badInput(
      `"${settings.timeZone}" is not a time zone, such as America/Sao_Paulo.`,
      `"${settings.timeZone}" não é um fuso horário, como America/Sao_Paulo.`,
    );
  }
  if (role !== 'owner' && settings.retentionDays !== trafficSettings(db, project.id).retentionDays)
    throw forbidden(
      "Only the project's owner can change how long texts are kept.",
      'Só o proprietário do projeto pode mudar por quanto tempo os textos ficam guardados.',
    );
  const version = settings.judge === null ? undefined : versionCalled(actor, settings.judge);
  if (version) definitionOf(actor, version);
  writeSettings(db, project.id, TRAFFIC_AREA, { ...settings, judge: version?.judge ?? null });
}

/** `from` and `to` are the names of a version, such as "Tone v2". */
export function followRename({ db, project }: InProject, from: string, to: string): void {
  const settings = trafficSettings(db, project.id);
  const [before, after] = [from, to].map((rater) => rater.replace(/ v\d+$/, ''));
  if (settings.judge !== null && nameKey(settings.judge) === nameKey(before!))
    writeSettings(db, project.id, TRAFFIC_AREA, { ...settings, judge: after });
}

export function stoppedIn({ db, project }: InProject, now: number): Stopped | null {
  const { timeZone } = trafficSettings(db, project.id);
  const [received, judged] = [lastReceived(db, project.id), lastJudged(db, project.id)];
  if (received !== null && now - received > DAY_MS) return { what: 'traffic', since: dayAt(received, timeZone) };
  const isBehind = received !== null && judged !== null && received - judged > JUDGING_STOPPED_MS;
  return isBehind ? { what: 'judging', since: dayAt(judged, timeZone) } : null;
}

export function trafficStatus(inProject: InProject, problem: Message | undefined, now = Date.now()): TrafficStatus {
  const { db, project } = inProject;
  const settings = trafficSettings(db, project.id);
  const days = openDays(now, settings);
  const waiting = { projectId: project.id, days: JSON.stringify(days), share: settings.judgeShare, now };
  return {
    settings,
    today: days[0]!,
    lastReceived: lastReceived(db, project.id),
    itemsToday: countOfDay(db, project.id, days[0]!),
    callsToday: dayRecord(db, project.id, days[0]!).calls,
    toJudge: settings.judge === null ? 0 : countToJudge(db, waiting),
    toReview: requestsBetween(db, project.id, PLACES).length,
    stopped: stoppedIn(inProject, now),
    problem: problem ?? null,
  };
}
