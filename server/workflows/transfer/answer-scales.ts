import { badInput } from '../../domain/errors.ts';
import type { ScaleAnswer } from '../../domain/imports.ts';
import type { Dimension } from '../../domain/rubric.ts';
import type { RubricChoice } from './import-rubric.ts';

/** A file cannot tell what its scores measure, nor which of its words is the better one; its owner can. */
export function withAnswers(choice: RubricChoice, answers: ScaleAnswer[] = []): RubricChoice {
  if (!choice.guessed || answers.length === 0) return choice;
  const dimensions = choice.rubric.dimensions.map((dimension) => {
    const { name, order } = answers.find((answer) => answer.dimension === dimension.id) ?? {};
    return { ...(order ? inOrder(dimension, order) : dimension), ...(name && { name }) };
  });
  return { ...choice, rubric: { ...choice.rubric, dimensions }, rewrites: true };
}

function inOrder(dimension: Dimension, order: string[]): Dimension {
  const levels = [...new Set(order)].flatMap((word) => dimension.levels.filter(({ value }) => String(value) === word));
  if (dimension.scale === 'nominal' && levels.length === dimension.levels.length) {
    return { ...dimension, scale: 'ordinal', levels };
  }
  throw badInput(
    `The order given for "${dimension.id}" does not match its levels. Add the file again.`,
    `A ordem indicada para "${dimension.id}" não corresponde aos níveis. Acrescente o arquivo de novo.`,
  );
}
