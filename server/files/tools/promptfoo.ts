import type { Rubric } from '../../domain/rubric.ts';
import type { JsonObject } from '../formats/json.ts';
import type { FileRecord } from '../formats/json-records.ts';
import { textOf } from '../formats/json-sheet.ts';
import { roleNamed } from '../headers.ts';
import { rubricDimensionNamed } from '../ratings/dimension-names.ts';
import { objectIn, objectsIn, type ToolExport, type ToolRating } from './tool-export.ts';

/** Results of `promptfoo eval -o results.json`. Each output is an item, and each assertion a rater who passes or fails it. */
export function readPromptfoo(records: FileRecord[], rubric: Rubric | undefined): ToolExport {
  const columns = new Set(records.map(({ values }) => values.promptIdx));
  const taken = new Map<string, number>();
  const items = records.map(({ line, values }, index) => {
    const { id: ownId, ...vars } = objectIn(values.vars ?? objectIn(values.testCase).vars);
    const [provider, prompt] = [objectIn(values.provider), objectIn(values.prompt)];
    const test = textOf(ownId) || `test-${Number(textOf(values.testIdx ?? index)) + 1}`;
    const id = columns.size > 1 ? `${test}#${Number(textOf(values.promptIdx)) + 1}` : test;
    // With --repeat, a test has several outputs.
    taken.set(id, (taken.get(id) ?? 0) + 1);
    const data = {
      ...vars,
      ...(Object.keys(vars).some((key) => roleNamed(key) === 'input') ? {} : { input: prompt.raw }),
      ...(columns.size > 1 ? { case_id: test, prompt_label: prompt.label } : {}),
      response: objectIn(values.response).output,
      generator: provider.label || provider.id,
    };
    return {
      line,
      id: taken.get(id) === 1 ? id : `${id}#${taken.get(id)}`,
      data,
      ratings: ratingsOf(objectIn(values.gradingResult), rubric),
    };
  });
  return { items, warnings: [] };
}

function ratingsOf(grading: JsonObject, rubric: Rubric | undefined): ToolRating[] {
  const components = objectsIn(grading.componentResults).filter(({ assertion }) => assertion);
  const results = components.length === 0 && grading.assertion ? [grading] : components;
  const taken = new Map<string, number>();
  return results.map(({ assertion, pass, reason, comment, metadata }) => {
    const { type, metric, provider } = objectIn(assertion);
    // A metric is a dimension where the rubric has it. Otherwise all grade one thing, and so can be set against a person.
    const dimension = rubric && rubricDimensionNamed(rubric, textOf(metric))?.id;
    const grader = textOf(objectIn(provider).id ?? (typeof provider === 'string' ? provider : ''));
    const name = [textOf(dimension ? type : metric || type), grader].filter(Boolean).join(' ');
    const key = `${name}\n${dimension}`;
    taken.set(key, (taken.get(key) ?? 0) + 1);
    return {
      rater: taken.get(key) === 1 ? name : `${name} ${taken.get(key)}`,
      kind: type === 'human' ? 'human' : 'judge',
      dimension: dimension ?? 'pass',
      value: pass ? 'pass' : 'fail',
      outcome: objectIn(metadata).graderError ? 'error' : undefined,
      remark: textOf(comment || reason),
    };
  });
}
