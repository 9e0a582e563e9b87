import { badInput } from '../../domain/errors.ts';
import { printDocument } from '../../platform/cli/print-document.ts';
import { cliLanguage, EXIT, printJson, tell } from '../../platform/cli/terminal.ts';
import { checkOutputs, writeOutput } from '../../platform/formats/outputs.ts';
import type { ReportDocument } from '../../platform/render/document.ts';
import { printable } from '../../platform/render/document.ts';
import { renderMarkdown } from '../../platform/render/markdown.ts';
import type { GatePolicy } from '../api/gate.ts';
import { type GatedRun, type GateRequest, gateFiles, responseLines } from '../gate-files.ts';
import { reasonsOf } from '../wording/findings.ts';
import { gateDocument } from '../wording/gate-document.ts';
import { junitXml } from '../wording/junit.ts';

interface Options
  extends Partial<Omit<GateRequest, 'policy' | 'columns'>>,
    Partial<Pick<GatePolicy, 'minPassRate' | 'k'>> {
  concurrency: number;
  column?: string[];
  minScore?: GatePolicy['minScores'];
  maxDrop?: GatePolicy['maxDrops'];
  json?: boolean;
  markdown?: boolean;
  junit?: string;
  out?: string;
  record?: string;
  project?: string;
  data: string;
}

const WARNINGS = ['untrusted_judge', 'other_judges', 'edited', 'not_run'];
const EXIT_CODES = { passed: EXIT.done, blocked: EXIT.blocked, inconclusive: EXIT.inconclusive };

export async function gate(first: string | undefined, rest: string[], options: Options): Promise<void> {
  const request = requestOf(first, rest, withJudgeServer(options));
  const { junit, out, record } = options;
  const { cases, responses, baseline, config, verdicts, rubric, scores, baselineScores, human } = request;
  checkOutputs(
    [junit, out, record],
    [cases, responses, baseline, config, verdicts, rubric, request.from, ...scores, ...baselineScores, ...human],
  );

  const { report, run, itemPrefix } = await decide(request, options);
  const language = cliLanguage();
  if (record) writeOutput(record, `${JSON.stringify(run)}\n`);
  if (out) writeOutput(out, responseLines(run, itemPrefix));
  if (junit) writeOutput(junit, junitXml(report, run.configuration, language));

  const document = (): ReportDocument => gateDocument(report, run.configuration, language);
  const { cases: results, findings, ...summary } = report;
  if (options.json)
    printJson({ ...summary, reasons: reasonsOf(report, language), configuration: run.configuration, cases: results });
  else if (options.markdown) console.log(renderMarkdown(document()));
  else printDocument(document());
  // The JSON may never be read by a person, and this must be.
  if (options.json) {
    const warnings = findings.filter(({ kind }) => WARNINGS.includes(kind));
    for (const warning of reasonsOf({ findings: warnings }, language)) console.error(printable(warning));
  }
  process.exitCode = EXIT_CODES[report.decision];
}

async function decide(request: GateRequest, { project, data }: Options): Promise<GatedRun> {
  if (project !== undefined) {
    const [{ withDatabase }, { gateInProject }] = await Promise.all([
      import('../../platform/cli/database.ts'),
      import('../gate-in-project.ts'),
    ]);
    return withDatabase(data, (db) => gateInProject(db, project, request));
  }
  if (request.mask) throw badInput('--mask needs --project.', '--mask exige --project.');
  if (request.cases === undefined) throw badInput('Name the file of cases.', 'Informe o arquivo de casos.');
  return gateFiles({ ...request, cases: request.cases });
}

/** With no model under test, the one server that is named is the judge's. */
function withJudgeServer(options: Options): Options {
  const { from, judgeUrl, baseUrl, keyEnv, judgeKeyEnv = keyEnv, model, config, responses } = options;
  if (from === undefined && judgeUrl !== undefined)
    throw badInput('--judge-url needs --from.', '--judge-url exige --from.');
  if (from === undefined || judgeUrl !== undefined) return options;
  if (
    baseUrl !== undefined &&
    (responses !== undefined || process.argv.includes('--') || (model ?? config) === undefined)
  )
    return { ...options, baseUrl: undefined, judgeUrl: baseUrl, judgeKeyEnv };
  throw badInput(
    "Give --judge-url, the address of the judge's model server.",
    'Informe --judge-url, o endereço do servidor de modelos do juiz.',
  );
}

function requestOf(first: string | undefined, rest: string[], options: Options): GateRequest {
  // Only what follows `--` is a command: a stray file name must never be run.
  const dashes = process.argv.indexOf('--');
  const command = dashes < 0 ? [] : process.argv.slice(dashes + 1);
  const named = first === undefined ? [] : [first, ...rest].slice(0, rest.length + 1 - command.length);
  if (named.length > 1) {
    throw badInput(
      `Give one file of cases; "${named[1]}" is one too many. Responses go after --responses, and a command after --.`,
      `Passe um só arquivo de casos; "${named[1]}" está sobrando. As respostas vão depois de --responses, e um comando depois de --.`,
    );
  }
  const { scores = [], baselineScores = [], human = [], minPassRate, k, minScore, maxDrop } = options;
  if ([command.length, options.responses, options.baseUrl].filter(Boolean).length > 1) {
    throw badInput(
      'Responses come from one place: a file, an address or a command.',
      'As respostas vêm de um só lugar: um arquivo, um endereço ou um comando.',
    );
  }
  if ((command.length || options.baseUrl) && (scores.length || human.length)) {
    throw badInput(
      'New responses have no scores yet. Save them with --out, have them scored, then gate them with --responses.',
      'Respostas novas ainda não têm notas. Grave-as com --out, obtenha as notas e então decida com --responses.',
    );
  }
  const policy = Object.entries({ minPassRate, k, minScores: minScore, maxDrops: maxDrop }).filter(
    ([, value]) => value !== undefined,
  );
  return {
    ...options,
    cases: named[0],
    command: command.length ? command : undefined,
    scores,
    baselineScores,
    human,
    columns: options.column ?? [],
    policy: Object.fromEntries(policy),
    notify: tell,
  };
}
