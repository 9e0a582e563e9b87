import { appendFileSync, closeSync, existsSync, openSync, readFileSync, renameSync, truncateSync } from 'node:fs';
import { faultAt, placeOf } from '../../platform/formats/place.ts';
import type { Endpoint } from '../../platform/models/endpoint.ts';
import type { JudgeReply } from '../api/judge.ts';
import { isAnswer } from '../api/judge.ts';
import type { JudgeSettings } from '../api/judge-settings.ts';

/** What a job was started with. Each job writes one before its first reply. */
export interface JobRecord {
  judges: { name: string; model: string }[];
  settings: Omit<JudgeSettings, 'model' | 'examples' | 'tuned'>;
  /** The fingerprint of the judge's file, for a job that had one. */
  from?: string | undefined;
  rubric: { name: string; fingerprint: string };
  endpoint: Endpoint;
}

interface CallKey {
  model: string;
  id: string;
  dimension: string;
  repeat: number;
}

type LoggedReply = CallKey & { fingerprint: string } & JudgeReply;

/** Raise it when a release could misread what this one writes, or the other way round. */
const FORMAT = 1;

const keyOf = ({ model, id, dimension, repeat }: CallKey): string => JSON.stringify([model, id, dimension, repeat]);

/** Each line that is whole. A job that was killed may leave half of one. */
function* linesOf(bytes: Buffer): Generator<{ bancaReplies?: number; run?: JobRecord } & Partial<LoggedReply>> {
  for (let start = 0, end = bytes.indexOf(10); end >= 0; start = end + 1, end = bytes.indexOf(10, start)) {
    try {
      yield JSON.parse(bytes.toString('utf8', start, end)) ?? {};
    } catch {
      // Its call is made again.
    }
  }
}

/** Every raw reply of the jobs that wrote one file, as JSON lines beside it. It is only ever appended to. */
export class ReplyLog {
  readonly path: string;
  /** The last job's record. */
  recorded: JobRecord | undefined;
  /** The models that have answered at least once. */
  readonly answered = new Set<string>();
  private readonly replies = new Map<string, LoggedReply>();
  private readonly byPrompt = new Map<string, LoggedReply>();
  private wholeBytes = 0;
  private descriptor: number | undefined;

  constructor(
    out: string,
    private readonly afresh = false,
  ) {
    this.path = `${out}.replies.jsonl`;
    if (afresh || !existsSync(this.path)) return;
    const bytes = readFileSync(this.path);
    this.wholeBytes = bytes.lastIndexOf(10) + 1;
    for (const line of linesOf(bytes)) {
      if ((line.bancaReplies ?? FORMAT) > FORMAT) {
        throw faultAt(
          placeOf({ file: this.path }),
          'a newer Banca wrote this log. Update Banca, or choose another --out.',
          'um Banca mais novo gravou este registro. Atualize o Banca ou escolha outro --out.',
        );
      }
      if (line.run) this.recorded = line.run;
      else if (line.outcome && line.fingerprint) this.remember(line as LoggedReply);
    }
  }

  /** The latest reply that an earlier job got to a call, whatever its prompt was then. */
  find(key: CallKey): LoggedReply | undefined {
    return this.replies.size > 0 ? this.replies.get(keyOf(key)) : undefined;
  }

  /** The latest reply to this very prompt, whichever item it was about. */
  findPrompt({
    dimension,
    fingerprint,
    repeat,
  }: Pick<LoggedReply, 'dimension' | 'fingerprint' | 'repeat'>): LoggedReply | undefined {
    return this.byPrompt.get(`${fingerprint} ${repeat} ${dimension}`);
  }

  /** The reply is with the operating system when this returns, so killing the process cannot lose it. */
  append(run: JobRecord, reply: LoggedReply): void {
    this.descriptor ??= this.open(run);
    appendFileSync(this.descriptor, `${JSON.stringify(reply)}\n`);
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
  }

  private open(run: JobRecord): number {
    if (existsSync(this.path)) {
      if (this.afresh) renameSync(this.path, this.path.replace(/\.jsonl$/, `.${Date.now()}.jsonl`));
      else truncateSync(this.path, this.wholeBytes);
    }
    const descriptor = openSync(this.path, 'a');
    appendFileSync(descriptor, `${JSON.stringify({ bancaReplies: FORMAT, startedAt: new Date(), run })}\n`);
    return descriptor;
  }

  private remember(reply: LoggedReply): void {
    this.replies.set(keyOf(reply), reply);
    this.byPrompt.set(`${reply.fingerprint} ${reply.repeat} ${reply.dimension}`, reply);
    if (isAnswer(reply)) this.answered.add(reply.model);
  }
}

/** The configuration recorded beside a file that `banca judge` wrote, if there is one. */
export function recordedJob(out: string): JobRecord | undefined {
  try {
    return new ReplyLog(out).recorded;
  } catch {
    return undefined;
  }
}
