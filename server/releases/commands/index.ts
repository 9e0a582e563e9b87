import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  addModelServerOptions,
  addReadingOptions,
  dataOption,
  integerBetween,
  jsonOption,
  numberBetween,
  repeatable,
  rubricOption,
} from '../../platform/cli/options.ts';
import { cliLanguage } from '../../platform/cli/terminal.ts';
import type { GatePolicy } from '../api/gate.ts';

type Limits = GatePolicy['minScores'];

/** `4`, or `clarity=4`. */
function limits(text: string, earlier: Limits = []): Limits {
  const [, dimension, number] = /^(?:(.+)=)?\s*(-?\d*[.,]?\d+)$/.exec(text) ?? [];
  if (number === undefined) throw new InvalidArgumentError('Give a number, or DIMENSION=NUMBER.');
  if (/^[1-9]\d{0,2},\d{3}$/.test(number) && cliLanguage() === 'en')
    throw new InvalidArgumentError(`Write ${number.replace(',', '')} or ${number.replace(',', '.')}.`);
  return [...earlier, { ...(dimension && { dimension: dimension.trim() }), value: Number(number.replace(',', '.')) }];
}

export function addCommands(program: Command): void {
  const gate = program
    .command('gate')
    .description('check a run against its cases, and pass or block the release')
    .usage('CASES [options] [-- command...]')
    .argument('[cases]', "the cases, each with what is expected of it; with --project, by default the project's")
    .argument('[command...]', 'after --: a program that reads cases and writes responses, as JSON lines')
    .optionsGroup('Responses:')
    .option('--responses <file>', 'a file of responses, or a recorded run')
    .option('--base-url <url>', 'ask the model at this address instead')
    .option('--model <name>', 'the model under test')
    .option(
      '--config <file>',
      'YAML or JSON with its model, prompt, parameters, tools, retrievalIndex and judgeVersion',
    )
    .optionsGroup('The gate:')
    .option('--baseline <file>', "an earlier run's responses, or a recorded run; with --project, a run's name")
    .option('--min-pass-rate <x>', 'from 0 to 1 (default: 1)', numberBetween(0, 1))
    .option('--k <n>', 'a hit must be among the first n sources retrieved', integerBetween(1, 1_000_000))
    .addOption(rubricOption().conflicts('project'))
    .addOption(
      new Option(
        '--from <file>',
        "a judge's file, which scores the responses and brings its rubric and verdict",
      ).conflicts('project rubric scores baselineScores human judge verdicts'.split(' ')),
    )
    .option('--judge-url <url>', "that judge's model server (default: --base-url, where no --model is under test)")
    .option('--judge-key-env <variable>', 'name of the environment variable that holds its API key')
    .option('--scores <file>', "a judge's scores of this run (repeatable)", repeatable)
    .addOption(
      new Option('--baseline-scores <file>', 'its scores of the baseline (repeatable)')
        .argParser(repeatable)
        .conflicts('project'),
    )
    .option('--human <file>', "people's scores of this run, or of a random sample of it (repeatable)", repeatable)
    .option('--judge <name>', 'the judge whose scores count')
    .addOption(new Option('--verdicts <file>', 'the output of banca compare --json on that judge').conflicts('project'))
    .option('--min-score <[dimension=]x>', 'the lowest mean allowed (repeatable)', limits)
    .option('--max-drop <[dimension=]x>', 'how far a mean may fall below the baseline (default: 0; repeatable)', limits)
    .optionsGroup('Output:')
    .addOption(jsonOption())
    .addOption(new Option('--markdown', 'print Markdown, as for a pull request').conflicts('json'))
    .option('--junit <file>', 'also write JUnit XML')
    .option('--out <file>', 'write each response with its case as JSON lines, for banca judge or --responses')
    .option('--record <file>', 'write the whole run, with its configuration and cases, for a later --baseline')
    .option('--name <name>', "the run's name; with --project and no responses, the recorded run to decide again")
    .optionsGroup('In a project:')
    .option('--project <name>', 'record the run in this project, and decide by its rubric, scores and rules')
    .option('--mask', 'mask personal data in what reviewers and judges read')
    .addOption(dataOption())
    .action(async (cases, command, options) => (await import('./gate.ts')).gate(cases, command, options));
  addReadingOptions(gate, { ratings: false });
  addModelServerOptions(gate, 'limit for each attempt; for a command, between two responses (300 by default)');
}
