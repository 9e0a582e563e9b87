import { type Command, InvalidArgumentError, Option } from 'commander';
import { COLUMNS_ARE } from '../../domain/readings.ts';
import { DEFAULT_CONCURRENCY, MAX_CONCURRENCY } from '../../domain/thresholds.ts';
import { TURN_CHOICES } from '../../domain/trace.ts';
import { type LayoutFlags, splitScope } from '../formats/source.ts';

export const DEFAULT_PORT = 4700;

/** Parser for a flag that may be repeated. */
export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function numberBetween(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text.replace(',', '.'));
    if (!(value >= min && value <= max)) throw new InvalidArgumentError(`Give a number from ${min} to ${max}.`);
    return value;
  };
}

export function integerBetween(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^-?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (!(value >= min && value <= max)) throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
    return value;
  };
}

export const jsonOption = (): Option => new Option('--json', 'print one JSON document');

export const rubricOption = (): Option =>
  new Option('--rubric <rubric>', "a YAML file, or a shipped rubric's name such as clarity or clarity.pt-BR");

export interface ReadingFlags extends LayoutFlags {
  column?: string[] | undefined;
}

/** The flags that say how to read files, in every command that reads a sheet. `ratings`: its sheets may hold scores. */
export function addReadingOptions(command: Command, { ratings = true } = {}): Command {
  const add = (flags: string, help: string, pattern = /./, wanted = ''): void => {
    const parse = (value: string, earlier?: string[]): string[] => {
      if (pattern.test(splitScope(value)[1])) return repeatable(value, earlier);
      throw new InvalidArgumentError(`Give ${wanted || 'a value'}, alone or after the path of a file and "=".`);
    };
    const group = 'How to read the files, instead of guessing (FILE=VALUE is for one file, except in --column):';
    command.addOption(new Option(flags, help).argParser(parse).helpGroup(group));
  };
  add('--column <role=glob>', "a column's role (repeatable)", /^/);
  if (ratings) {
    const help = 'what each column of scores is: raters, dimensions, or items (a row per rater)';
    add('--columns-are <what>', help, new RegExp(`^(${COLUMNS_ARE.join('|')})$`), COLUMNS_ARE.join(' or '));
  }
  add('--header-row <n>', "the header's row, or 0 for none", /^\d{1,7}$/, 'a whole number');
  add('--tab <name>', "a workbook's tab (repeatable)");
  add('--list <path>', 'a list inside JSON, such as results or runs.*.items');
  add('--encoding <name>', 'such as utf-8, windows-1252 or macintosh');
  return command;
}

export const dataOption = (): Option =>
  new Option('--data <dir>', 'folder that holds the database').env('BANCA_DATA').default('banca-data');

/** How to reach the model server at --base-url. */
export function addModelServerOptions(command: Command, timeoutHelp: string): void {
  command
    .optionsGroup('The model server:')
    .option('--key-env <variable>', 'name of the environment variable that holds the API key')
    .addOption(
      new Option('--protocol <protocol>', '(default: openai, except at api.anthropic.com)').choices([
        'openai',
        'anthropic',
      ]),
    )
    .option('--concurrency <n>', 'calls at once', integerBetween(1, MAX_CONCURRENCY), DEFAULT_CONCURRENCY)
    .option('--timeout <seconds>', timeoutHelp, numberBetween(0.1, 3600));
}

export const turnsOption = (): Option =>
  new Option(
    '--turns <which>',
    "score each of the assistant's turns, or its last (default: the whole conversation)",
  ).choices(TURN_CHOICES);
