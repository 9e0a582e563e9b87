import { type Command, Option } from 'commander';
import {
  addModelServerOptions,
  addReadingOptions,
  integerBetween,
  jsonOption,
  numberBetween,
  repeatable,
  rubricOption,
  turnsOption,
} from '../../platform/cli/options.ts';
import { JUDGE_LIMITS, JUDGE_STYLES } from '../api/judge-settings.ts';
import type { JudgeFlags } from './judge.ts';

const IN_A_JUDGE_FILE = 'rubric style prompt examples repeats temperature seed maxTokens logprobs mask'.split(' ');

export function addCommands(program: Command): void {
  const command = program
    .command('judge')
    .description('score a file of responses with a model; run it again to resume')
    .argument('<items>', 'a file with a response in each row')
    .addOption(rubricOption())
    .option('--model <model>', "the model's name on the server (repeatable)", repeatable)
    .addOption(
      new Option('--from <file>', "a judge's file, in place of the rubric, the model and the settings").conflicts(
        IN_A_JUDGE_FILE,
      ),
    )
    .option('--allow-other-model', 'with --from, use a --model that the judge was not measured with')
    .requiredOption('--base-url <url>', 'the model server, such as http://localhost:11434/v1 for Ollama')
    .requiredOption('--out <file>', 'CSV file for the scores; every raw reply goes to a log beside it')
    .option('--name <judge>', "the judge's name in reports, one for each --model (default: the model)", repeatable)
    .option('--panel <name>', "add a judge whose score is the models' majority")
    .option('--dry-run', 'check the items, and show the calls, the estimated tokens and the first prompt')
    .option('--restart', 'begin again instead of resuming; the old log is kept under another name')
    .option('--allow-self-judging', 'let a model judge responses that it wrote')
    .addOption(turnsOption())
    .addOption(jsonOption())
    .optionsGroup('The judge:')
    .addOption(
      new Option('--style <style>', 'a bare score, or reasoning and then a score (default: number)').choices(
        JUDGE_STYLES,
      ),
    )
    .option('--prompt <file>', 'a template that replaces the generated prompt')
    .option('--no-examples', "leave the rubric's worked examples out of the prompt")
    .option('--repeats <n>', 'ask n times and take the majority (default: 1)', integerBetween(1, JUDGE_LIMITS.repeats))
    .option('--temperature <t>', '(default: 0, or 0.7 with --repeats)', numberBetween(0, JUDGE_LIMITS.temperature))
    .option('--seed <n>', 'seed of the first repeat; each later one adds 1', integerBetween(0, JUDGE_LIMITS.seed))
    .option('--max-tokens <n>', 'longest reply (default: 2048)', integerBetween(1, JUDGE_LIMITS.maxTokens))
    .option('--logprobs', "ask for the score token's probability, and write it as confidence")
    .option('--mask', 'mask e-mail addresses and phone, CPF, CNPJ and card numbers before sending')
    .action(async (items: string, flags: JudgeFlags) => (await import('./judge.ts')).judge(items, flags));
  addReadingOptions(command, { ratings: false });
  addModelServerOptions(command, "limit for each attempt (default: follows the server's pace)");
}
