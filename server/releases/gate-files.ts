import { badInput } from '../domain/errors.ts';
import type { RatingTable } from '../domain/rating-table.ts';
import type { Dimension, Rubric } from '../domain/rubric.ts';
import { sameLevels } from '../domain/scale.ts';
import type { LayoutFlags } from '../platform/formats/source.ts';
import { readSource } from '../platform/formats/source.ts';
import { decideGate, type GateInputs } from './analysis/decide.ts';
import type { RunScores } from './analysis/scores.ts';
import { checkedPolicy, comparesScores, matchersFor, rubricDecides, type Scoring } from './analysis/validate.ts';
import type { GateCase, GatePolicy, RecordedRun } from './api/gate.ts';
import type { GateReport } from './api/gate-report.ts';
import { contentHash } from './files/hashes.ts';
import type { JudgeSource } from './judge-run.ts';
import { obtainRun, type RunSource } from './obtain-run.ts';
import { casesIn, recordedRunIn, runIn } from './read-run.ts';
import type { ScoreFiles } from './read-scores.ts';

export { responseLines } from './files/write-lines.ts';

/** Files are named by their paths. */
export interface GateRequest extends Omit<RunSource, 'responses'>, ScoreFiles, JudgeSource, LayoutFlags {
  cases?: string | undefined;
  responses?: string | undefined;
  baseline?: string | undefined;
  rubric?: string | undefined;
  baselineScores: string[];
  judge?: string | undefined;
  verdicts?: string | undefined;
  name?: string | undefined;
  mask?: boolean | undefined;
  policy: Partial<GatePolicy>;
}

export interface GatedRun {
  report: GateReport;
  run: RecordedRun;
  /** In a project: what the ids of the run's items begin with. */
  itemPrefix?: string;
}

// Reading ratings is most of the start-up time, and a gate on checks alone needs none of it.
const scoring = (): Promise<typeof import('./read-scores.ts')> => import('./read-scores.ts');

/** Reads and checks every file before a command or a model is asked anything. */
export async function gateFiles(request: GateRequest & { cases: string }): Promise<GatedRun> {
  const { columns, notify } = request;
  const casesFile = readSource(request.cases, request);
  const live = request.command || request.baseUrl;
  const withResponses = !live && (request.responses ?? request.cases) === request.cases;
  const responsesFile = withResponses
    ? casesFile
    : request.responses === undefined
      ? undefined
      : readSource(request.responses, request);
  const baselineFile = request.baseline === undefined ? undefined : readSource(request.baseline, request);
  const recorded = responsesFile && (await recordedRunIn(responsesFile));
  const recordedBaseline = baselineFile && (await recordedRunIn(baselineFile));

  const { from } = request;
  const judge = from === undefined ? undefined : await (await import('./judge-run.ts')).gateJudge({ ...request, from });
  const { rubric, table } = judge
    ? { rubric: judge.saved.rubric, table: undefined }
    : await rubricAndRatings(request, recorded);
  // A baseline is scored by the same judge, unless that judge's scores were recorded with it.
  const judgesBaseline = judge && baselineFile && recordedBaseline?.configuration.judgeVersion !== judge.version;
  const dimensions = rubric?.dimensions ?? [];
  const policy = checkedPolicy({ minPassRate: 1, minScores: [], maxDrops: [], ...request.policy }, dimensions);
  const compares =
    dimensions.length > 0 &&
    (Boolean(judgesBaseline) ||
      comparesScores(
        { ...scoringOf(request.scores, recorded), needsScores: true },
        scoringOf(request.baselineScores, recordedBaseline),
      ));
  if (policy.maxDrops.length && !compares) {
    throw badInput(
      '--max-drop needs --baseline-scores, or a baseline that was recorded with its scores.',
      '--max-drop exige --baseline-scores, ou uma base de comparação gravada com as suas notas.',
    );
  }

  const scored = rubricDecides(dimensions, policy, compares);
  const cases = await casesIn(casesFile, { columns, scored, withResponses }, notify);
  const earlier = baselineFile && (await runIn(baselineFile, cases, columns, notify));
  const matchers = await matchersFor([...cases, ...(recordedBaseline?.cases ?? [])]);
  const baseline: GateInputs['baseline'] =
    earlier || compares
      ? {
          cases: earlier?.cases ?? cases,
          responses: earlier?.responses ?? [],
          ...(await baselineScores(request, rubric, earlier?.cases ?? cases, recordedBaseline)),
        }
      : undefined;

  const given = table
    ? (await scoring()).joinScores(table, cases, request.judge, notify)
    : recordedScores(recorded, dimensions);
  const verdicts =
    judge?.verdicts ?? (given.judges.length ? await verdictsOn(given.judges, table, request.verdicts) : new Map());

  const { responses, configuration } = await obtainRun(cases, { ...request, responses: responsesFile });
  const { scores, judges } = judge ? await judge.score({ cases, responses, configuration }) : given;
  if (judgesBaseline)
    Object.assign(
      baseline!,
      await judge.score({
        ...baseline!,
        configuration: { ...configuration, model: recordedBaseline?.configuration.model },
      }),
    );
  if (request.rubric || judge) configuration.rubric = `${rubric!.name} ${contentHash(rubric).slice(0, 12)}`;
  // A version that the user gave stays; a name that was filled in for earlier scores does not.
  if (judges.length && [undefined, recorded?.judges.join(', ')].includes(configuration.judgeVersion))
    configuration.judgeVersion = judges.join(', ');
  if (judge) configuration.judgeVersion = judge.version;
  const run = { cases, responses, judges, scores };
  const report = decideGate({ run, baseline, comparesScores: compares, dimensions, policy, matchers, verdicts });
  const recordedAt = new Date().toISOString();
  return {
    report,
    run: { bancaRun: 1, name: request.name ?? recordedAt, recordedAt, configuration, dimensions, ...run },
  };
}

const scoringOf = (scoreFiles: string[], recorded: RecordedRun | undefined): Scoring => ({
  judged: scoreFiles.length > 0 || !!recorded?.judges.length,
  responses: recorded?.responses.length ?? 0,
  reviewed: new Set(recorded?.scores.map(({ id }) => id)).size,
});

async function rubricAndRatings(
  request: GateRequest,
  recorded: RecordedRun | undefined,
): Promise<{ rubric?: Rubric | undefined; table?: RatingTable }> {
  let rubric = recorded?.dimensions.length ? { name: recorded.name, dimensions: recorded.dimensions } : undefined;
  if (request.rubric) {
    const read = await (await import('../projects/files/rubric.ts')).loadRubric(request.rubric);
    request.notify(...read.seriousWarnings);
    rubric = read.rubric;
  }
  if (request.scores.length || request.human.length)
    return (await scoring()).readScoreFiles(request, rubric, request.notify);
  if (!rubric && request.baselineScores.length)
    throw badInput('--baseline-scores needs --scores.', '--baseline-scores exige --scores.');
  return { rubric };
}

async function baselineScores(
  request: GateRequest,
  rubric: Rubric | undefined,
  cases: GateCase[],
  recorded: RecordedRun | undefined,
): Promise<RunScores> {
  if (!request.baselineScores.length) return recordedScores(recorded, rubric?.dimensions ?? []);
  const { readScoreFiles, joinScores } = await scoring();
  const { table } = await readScoreFiles({ scores: request.baselineScores, human: [] }, rubric, request.notify);
  return joinScores(table, cases, request.judge, request.notify);
}

/** Scores given on other levels mean something else, so they count as missing. */
function recordedScores(recorded: RecordedRun | undefined, dimensions: Dimension[]): RunScores {
  const alike = dimensions.filter((now) =>
    recorded?.dimensions.some((then) => then.id === now.id && sameLevels(then, now)),
  );
  const scores = recorded?.scores.filter((score) => alike.some(({ id }) => id === score.dimension)) ?? [];
  return { scores, judges: recorded?.judges ?? [] };
}

/** From a saved comparison, or else from the people's scores of this very run. */
async function verdictsOn(
  judges: string[],
  table: RatingTable | undefined,
  saved: string | undefined,
): Promise<GateInputs['verdicts']> {
  const { verdictsFor } = await import('./analysis/scores.ts');
  if (saved) return verdictsFor(judges, (await import('./files/documents.ts')).readVerdicts(readSource(saved)));
  if (!table?.raters.some(({ kind }) => kind !== 'judge')) return new Map();
  return verdictsFor(judges, (await import('../reports/analysis/comparison.ts')).analyseComparison(table));
}
