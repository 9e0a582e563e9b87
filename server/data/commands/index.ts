import { type Command, Option } from 'commander';
import { addReadingOptions, dataOption, integerBetween, jsonOption, turnsOption } from '../../platform/cli/options.ts';
import { EXPORT_PARTS } from '../api/exports.ts';
import { CONFLICT_CHOICES } from '../api/imports.ts';

const importNumber = integerBetween(1, 1_000_000);

export function addCommands(program: Command): void {
  addReadingOptions(program.command('import <file...>'))
    .description('bring items, traces, scores, notes or an archive into a project, which is created if it is new')
    .requiredOption('--project <project>', 'the project')
    .option('--rubric <rubric>', "a YAML file, a shipped rubric's name, or the number of one of the project's versions")
    .option('--no-rubric', 'start a project that has no rubric yet; no column is a score')
    .addOption(
      new Option('--as <kind>', 'what the file holds (default: a guess)').choices([
        'items',
        'human',
        'judges',
        'notes',
      ]),
    )
    .addOption(turnsOption())
    .option('--complete', 'give items that were stored as plain text their whole conversations')
    .option('--mask', 'mask e-mail addresses and phone, CPF, CNPJ and card numbers before storing')
    .option('--picked', 'the scored items were picked by hand, so they are no random sample')
    .option('--replace <number>', 'supersede this earlier import with a corrected file', importNumber)
    .addOption(
      new Option('--on-conflict <choice>', 'keep or overwrite stored scores and scored texts that differ').choices(
        CONFLICT_CHOICES,
      ),
    )
    .option('--dry-run', 'show what would change, and store nothing')
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (files, options) => (await import('./import.ts')).runImport(files, options));

  program
    .command('imports')
    .description("list a project's imports, or undo one")
    .requiredOption('--project <project>', 'the project')
    .option('--undo <number>', 'undo this import', importNumber)
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (options) => (await import('./imports.ts')).runImports(options));

  program
    .command('export')
    .description("write a project's current human scores and its rubric, another part of it, or all of it")
    .requiredOption('--project <project>', 'the project')
    .requiredOption(
      '--out <file>',
      '.csv, .xlsx or .jsonl; .yaml for the rubric; .json for a judge; .banca for the whole project',
    )
    .addOption(new Option('--what <part>', 'what to write (default: human)').choices([...EXPORT_PARTS, 'judge']))
    .option('--judge <name>', 'with --what judge: the judge, whose version in use is written, or one version')
    .option('--pseudonymise', 'name people reviewer_1, reviewer_2 and so on')
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (options) => (await import('./export.ts')).runExport(options));

  program
    .command('backup <file>')
    .description('copy the whole database to one file, also while the server runs')
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (file, options) => (await import('./backup.ts')).runBackup(file, options));

  program
    .command('restore <file>')
    .description('check a backup, and make a new data folder of it')
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (file, options) => (await import('./backup.ts')).runRestore(file, options));
}
