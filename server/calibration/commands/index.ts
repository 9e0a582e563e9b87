import { type Command, Option } from 'commander';
import { JUDGE_LIMITS, JUDGE_STYLES } from '../../judges/api/judge-settings.ts';
import {
  addModelServerOptions,
  addReadingOptions,
  integerBetween,
  jsonOption,
  numberBetween,
  repeatable,
  rubricOption,
} from '../../platform/cli/options.ts';
import { MAX_BUDGET } from '../api/improvement.ts';

function withRatingFiles(command: Command): Command {
  return addReadingOptions(command)
    .requiredOption('--judges <file>', "judges' scores (repeatable)", repeatable)
    .option(
      '--items <file>',
      'the items, for their risk flags and their dev or validation split (repeatable)',
      repeatable,
    )
    .addOption(rubricOption())
    .addOption(jsonOption());
}

export function addCommands(program: Command): void {
  withRatingFiles(program.command('triage'))
    .description("rank a judge's scores by how much they need a person's review")
    .requiredOption('--judge <name>', 'the judge to check; the others are its panel')
    .option('--human <file>', "people's scores, to learn where the judge errs (repeatable)", repeatable)
    .option(
      '--target <share>',
      'find the confidence from which it agrees this much with gold, such as 0.95',
      numberBetween(0.5, 0.999),
    )
    .option('--top <n>', 'rows to print; --json has them all', integerBetween(1, 10_000_000), 20)
    .action(async (options) => (await import('./triage.ts')).triage(options));

  withRatingFiles(program.command('calibrate'))
    .description("map judges' scores onto the scale as people use it, with no model calls")
    .requiredOption('--human <file>', "people's scores of a random sample (repeatable)", repeatable)
    .requiredOption('--out <file>', 'the CSV file for the mapped scores')
    .option(
      '--validation <share>',
      'hold out this share of the cases, instead of cross-validating',
      numberBetween(0, 0.9),
    )
    .action(async (options) => (await import('./calibrate.ts')).calibrate(options));

  const improve = program
    .command('improve')
    .description("search for a better judge from people's scores, test it once, and save it; run it again to resume")
    .argument('<items>', 'a file with a response in each row')
    .requiredOption('--human <file>', "people's scores of a random sample, with any reasons (repeatable)", repeatable)
    .addOption(rubricOption().makeOptionMandatory())
    .requiredOption('--model <model>', "the judge's model on the server")
    .requiredOption('--base-url <url>', 'the model server, such as http://localhost:11434/v1 for Ollama')
    .option('--budget <calls>', 'the most calls to make, retries included', integerBetween(1, MAX_BUDGET))
    .requiredOption('--out <file>', 'JSON file for the judge; its replies go to a log beside it')
    .option('--reviser <model>', 'a stronger model on the same server, to write the guidelines')
    .option('--name <judge>', "the judge's name in reports (default: the model)")
    .option('--dry-run', 'check the files, and show the cost')
    .option('--allow-self-judging', 'let a model judge responses that it wrote')
    .addOption(jsonOption())
    .optionsGroup('The judge:')
    .addOption(
      new Option('--style <style>', 'a bare score, or reasoning and then a score (default: number)').choices(
        JUDGE_STYLES,
      ),
    )
    .option('--max-tokens <n>', 'longest reply (default: 2048)', integerBetween(1, JUDGE_LIMITS.maxTokens))
    .option('--mask', 'mask e-mail addresses and phone, CPF, CNPJ and card numbers before sending')
    .action(async (items, options) => (await import('./improve.ts')).improve(items, options));
  addReadingOptions(improve);
  addModelServerOptions(improve, "limit for each attempt (default: follows the server's pace)");
}
