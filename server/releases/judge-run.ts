import type { SavedJudge } from '../judges/api/saved-judge.ts';
import { checkSelfJudging } from '../judges/checks.ts';
import { collectResults } from '../judges/on-files/results.ts';
import { JudgeRunner } from '../judges/runner.ts';
import { readSavedJudge } from '../judges/saved-judge.ts';
import { readSource } from '../platform/formats/source.ts';
import { endpointOf } from '../platform/models/endpoint.ts';
import { createProvider } from '../platform/models/provider.ts';
import { readRatings } from '../reading/read-ratings.ts';
import type { Verdict } from '../reports/api/verdict.ts';
import { type RunScores, scoresOfRun } from './analysis/scores.ts';
import type { RecordedRun } from './api/gate.ts';
import { responseLines } from './files/write-lines.ts';
import type { RunSource } from './obtain-run.ts';

type Responses = Pick<RecordedRun, 'cases' | 'responses' | 'configuration'>;

export interface JudgeSource {
  /** The path of a judge's file, and where its model is served. */
  from?: string | undefined;
  judgeUrl?: string | undefined;
  judgeKeyEnv?: string | undefined;
}

/** A judge's file, as a gate uses it. */
export interface GateJudge {
  saved: SavedJudge;
  /** Its name, and enough of its fingerprint to tell it from another of that name. */
  version: string;
  verdicts: Map<string, Verdict>;
  score(run: Responses): Promise<RunScores>;
}

export async function gateJudge(
  request: Omit<RunSource, 'responses'> & JudgeSource & { from: string },
): Promise<GateJudge> {
  const { from, judgeUrl = '', judgeKeyEnv, notify, concurrency } = request;
  const { saved, warnings } = readSavedJudge(readSource(from));
  notify(...warnings);
  const { rubric, settings, name, measured } = saved;
  const endpoint = endpointOf({
    baseUrl: judgeUrl,
    keyEnv: judgeKeyEnv,
    protocol: request.baseUrl ? undefined : request.protocol,
  });
  const provider = await createProvider(endpoint, {
    onNotice: notify,
    timeoutMs: request.timeout && request.timeout * 1000,
  });

  // The responses are read as `--out` writes them, so each gets the prompt that `banca judge --from` would send.
  async function score(run: Responses): Promise<RunScores> {
    const lines = responseLines(run);
    if (!lines) return { scores: [], judges: [name] };
    const inputs = [{ file: { name: 'responses.jsonl', bytes: Buffer.from(lines) }, as: 'items' as const }];
    const { items } = (await readRatings({ inputs, rubric, asks: false })).table;
    const runner = new JudgeRunner(rubric, settings, items, saved.hidesExpected);
    const entries = items.map((item) => ({ item, tasks: runner.tasksOf(item, () => undefined) }));
    const plan = await runner.plan(entries);
    notify(...checkSelfJudging(plan.selfJudging, true), ...plan.warnings);
    await runner.run(entries, { provider, concurrency, signal: new AbortController().signal, save: () => {} });
    const { table, failures } = collectResults(
      { items, rubric, saved, judges: [{ name, runner, items: entries }] },
      undefined,
      'en',
    );
    notify(...failures.slice(0, 1));
    return scoresOfRun(
      table,
      (id) => id,
      () => true,
    );
  }

  const verdictOn = (id: string): Verdict => measured?.dimensions.find((one) => one.id === id)?.verdict ?? 'undecided';
  return {
    saved,
    version: `${name} ${saved.fingerprint.slice(0, 8)}`,
    verdicts: new Map(rubric.dimensions.map(({ id }) => [id, verdictOn(id)])),
    score,
  };
}
