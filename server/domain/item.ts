import { z } from 'zod';

/** A response together with its case: what reviewers score and what a row of a file describes. */
export const itemSchema = z.object({
  id: z.string().min(1),
  /** Responses to one case share this. */
  caseId: z.string().optional(),
  input: z.string().optional(),
  /** Sources, as text; a list of sources is kept as its JSON. */
  context: z.string().optional(),
  expected: z.string().optional(),
  response: z.string().optional(),
  /** The model that wrote the response. */
  generator: z.string().optional(),
  /** The run that produced the response; absent for the default run. */
  run: z.string().optional(),
  category: z.string().optional(),
  risk: z.boolean().optional(),
  split: z.enum(['dev', 'validation']).optional(),
  fields: z.record(z.string(), z.string()).optional(),
});

export type Item = z.infer<typeof itemSchema>;
