import type { ListedVersion } from '../../../server/judges/api/index.ts';
import { type Judge, versionNamed } from './judge.ts';
import type { TEXT } from './text.ts';

type Words = typeof TEXT.en;

/** A version's configuration, in one line. */
export function describeVersion({ config, sources, rubricVersion }: ListedVersion, text: Words): string {
  const rubric = text.onRubric(rubricVersion);
  if (config.kind === 'panel') return `${text.majorityOf(sources.join(', '))} · ${rubric}`;
  if (config.kind === 'map') return `${text.mapOf(sources.join(', '))} · ${rubric}`;
  const { model, style, repeats, examples, prompt, tuned = [] } = config.settings;
  const always = examples.filter(({ similar }) => !similar).length;
  const guidelines = tuned.flatMap((one) => one.guidelines).length;
  return [
    text.modelAt(model, config.connection),
    text.styles[style].toLowerCase(),
    repeats > 1 && text.repeated(repeats),
    guidelines > 0 && text.guidelines(guidelines),
    always > 0 && text.extraExamples(always),
    examples.length > always && text.similarCases,
    prompt !== undefined && text.ownPrompt,
    rubric,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The same for any of a judge's raters, imported scores too, after its name. */
export function describeRater({ versions }: Judge, rater: string, text: Words): string {
  const version = versionNamed(versions, rater);
  return version ? `${rater} · ${describeVersion(version, text)}` : text.fromFile;
}
