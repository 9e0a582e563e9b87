import { defineText } from '../../domain/language.ts';

/** The draft of a dimension that is made from a failure mode, in the rubric's language. */
export const DIMENSION_TEXT = defineText(
  {
    question: (name: string) => `Is it free of this failure: ${name}?`,
    fail: 'Fails',
    pass: 'Passes',
    present: (name: string) => `“${name}” happens at least once.`,
    absent: (name: string) => `“${name}” does not happen. Faults of other kinds do not count here.`,
    fine: 'It was read and found fine.',
    note: (name: string) => `From the failure mode “${name}”`,
  },
  {
    question: (name) => `Está livre desta falha: ${name}?`,
    fail: 'Reprovado',
    pass: 'Aprovado',
    present: (name) => `“${name}” acontece pelo menos uma vez.`,
    absent: (name) => `“${name}” não acontece. Falhas de outros tipos não contam aqui.`,
    fine: 'Foi lido e considerado sem problemas.',
    note: (name) => `Do tipo de falha “${name}”`,
  },
);
