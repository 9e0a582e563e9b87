import { createHash } from 'node:crypto';
import type { JudgeSettings } from '../judges/api/judge-settings.ts';
import type { JudgeVersion } from '../judges/api/judge-version.ts';
import { recordedJob } from '../judges/on-files/reply-log.ts';
import type { ReportSource } from './api/report-source.ts';

type Configured = ReportSource['judges'][number];

/** Enough of a hash to tell two versions apart. */
export const fingerprint = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 8);

function configured(name: string, settings: object): Configured {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  return { name, settings: given.map(([key, value]) => [key, String(value)]) };
}

/** A report travels, so it gets a prompt's fingerprint and a count of the examples, never their text or an address. */
function shareable({ prompt, examples, tuned, ...rest }: Partial<JudgeSettings>): object {
  return {
    ...rest,
    prompt: prompt && fingerprint(prompt),
    examples: examples?.length,
    guidelines: tuned?.flatMap(({ guidelines }) => guidelines).length,
  };
}

/** What `banca judge` recorded beside a file of scores. */
export function judgesBeside(path: string): Configured[] {
  const run = recordedJob(path);
  if (!run) return [];
  const common = { protocol: run.endpoint.protocol, ...shareable(run.settings), rubric: run.rubric.name };
  return run.judges.map(({ name, model }) => configured(name, { model, ...common }));
}

export function versionSettings({ rater, config, sources, rubricVersion }: JudgeVersion): Configured {
  const own = config.kind === 'model' ? shareable(config.settings) : { [config.kind]: sources.join(', ') };
  return configured(rater, { ...own, rubricVersion });
}
