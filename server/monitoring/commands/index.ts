import { type Command, InvalidArgumentError, Option } from 'commander';
import { isTimeZone } from '../../domain/days.ts';
import { addReadingOptions, jsonOption, repeatable, rubricOption } from '../../platform/cli/options.ts';

function timeZone(name: string): string {
  if (!isTimeZone(name)) throw new InvalidArgumentError('Give a time zone such as America/Sao_Paulo.');
  return name;
}

export function addCommands(program: Command): void {
  addReadingOptions(program.command('results'))
    .description("give the responses' pass rate by a judge's scores, corrected by people's")
    .requiredOption('--judges <file>', "judges' scores (repeatable)", repeatable)
    .option('--judge <name>', 'the judge whose scores count; needed when there are several')
    .option('--human <file>', "people's scores of a random sample (repeatable)", repeatable)
    .option('--items <file>', "the items' fields; a field called at gives the field day (repeatable)", repeatable)
    .addOption(rubricOption())
    .option('--by <field>', 'also report for each value of an item field')
    .option('--time-zone <zone>', 'where a day begins and ends (default: UTC)', timeZone)
    .addOption(jsonOption())
    .addOption(new Option('--markdown', 'print Markdown, as for a pull request').conflicts('json'))
    .option('--html <file>', 'also write the report, with charts, as one printable file')
    .action(async (options) => (await import('./results.ts')).results(options));
}
