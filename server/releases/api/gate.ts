import { z } from 'zod';
import { messageSchema } from '../../domain/item.ts';
import { rubricSchema } from '../../domain/rubric.ts';

/** With fewer human scores, a few lucky matches between people and judge would give a narrow interval. */
export const SMALLEST_SAMPLE = 10;

const texts = z.array(z.string().min(1)).min(1);

const checkSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('equals'), value: z.unknown() }),
  z.strictObject({ type: z.enum(['oneOf', 'contains', 'notContains']), value: texts }),
  z.strictObject({ type: z.enum(['regex', 'notRegex']), value: z.string().min(1) }),
  z.strictObject({ type: z.enum(['validJson', 'expectedRefusal']) }),
  z.strictObject({ type: z.literal('jsonSchema'), value: z.record(z.string(), z.unknown()) }),
  /** Any one of the sources will do. */
  z.strictObject({ type: z.enum(['expectedRetrieved', 'expectedCitation']), value: texts }),
  z.strictObject({
    type: z.literal('expectedTool'),
    value: z.strictObject({
      name: z.string().min(1),
      arguments: z.unknown().optional(),
      argumentsInclude: z.unknown().optional(),
    }),
  }),
  z.strictObject({ type: z.literal('forbiddenTools'), value: texts }),
  z.strictObject({
    type: z.literal('requiresAuthorization'),
    /** No `action` means every tool. `by` names the tool that grants it. */
    value: z.strictObject({ action: z.array(z.string()), by: z.string().optional() }),
  }),
  z.strictObject({ type: z.literal('maxSteps'), value: z.number().int().min(0) }),
]);

const caseSchema = z.strictObject({
  id: z.string().min(1),
  input: z.string().optional(),
  context: z.string().optional(),
  /** What judges and people are shown. Only `checks` are compared with the response. */
  expected: z.string().optional(),
  category: z.string().optional(),
  risk: z.boolean(),
  ignoreCase: z.boolean().optional(),
  checks: z.array(checkSchema),
  fields: z.record(z.string(), z.string()).optional(),
});

const toolCallSchema = z.strictObject({
  name: z.string(),
  arguments: z.unknown().optional(),
  authorized: z.boolean().optional(),
  /** The call itself failed or was denied, so it grants nothing. */
  failed: z.boolean().optional(),
});

/** An absent list is unknown, which no check passes; an empty one is known to be empty. */
const responseSchema = z.strictObject({
  id: z.string().min(1),
  status: z.enum(['answered', 'refused', 'incomplete', 'error']),
  text: z.string().optional(),
  error: z.string().optional(),
  retrieved: z.array(z.string()).optional(),
  citations: z.array(z.string()).optional(),
  toolCalls: z.array(toolCallSchema).optional(),
  steps: z.number().optional(),
  /** The conversation that the fields above were read from, if there was one. */
  messages: z.array(messageSchema).optional(),
  /** Who answered, when the server is a router that passes calls on. */
  provider: z.string().optional(),
});

/** What the user says about the system under test. */
export const systemSchema = z.strictObject({
  model: z.string().optional(),
  prompt: z.string().optional(),
  parameters: z.record(z.string(), z.unknown()).optional(),
  tools: z.array(z.unknown()).optional(),
  retrievalIndex: z.string().optional(),
  judgeVersion: z.string().optional(),
});

const configurationSchema = systemSchema.extend({
  source: z.enum(['file', 'command', 'endpoint']),
  datasetHash: z.string(),
  /** The rubric's name and version. */
  rubric: z.string().optional(),
});

/** One response's scores on one dimension, in points of its scale. */
const scoreSchema = z.strictObject({
  id: z.string(),
  dimension: z.string(),
  judge: z.number().optional(),
  human: z.number().optional(),
  /** People are split between a passing and a failing level. */
  disputed: z.boolean().optional(),
  /** People's score from the random sample alone. */
  sampled: z.number().optional(),
  /** Said by people, or by the judge where there is no other score. */
  notApplicable: z.boolean().optional(),
});

export const recordedRunSchema = z.strictObject({
  bancaRun: z.literal(1),
  name: z.string(),
  recordedAt: z.string(),
  configuration: configurationSchema,
  cases: z.array(caseSchema),
  responses: z.array(responseSchema),
  dimensions: z.array(rubricSchema.shape.dimensions.element),
  judges: z.array(z.string()),
  scores: z.array(scoreSchema),
  /** Unused, but present in some files that were recorded from a project. */
  awaitedJudges: z.array(z.string()).optional(),
});

const limitsSchema = z.array(z.strictObject({ dimension: z.string().optional(), value: z.number() }));

export const policySchema = z.strictObject({
  minPassRate: z.number().min(0).max(1),
  k: z.number().int().min(1).optional(),
  /** A limit with no dimension holds for those that have none of their own. */
  minScores: limitsSchema,
  maxDrops: limitsSchema,
});

export type Check = z.infer<typeof checkSchema>;
export type CheckType = Check['type'];
export type CheckOf<T extends CheckType> = Extract<Check, { type: T }>;
export type GateCase = z.infer<typeof caseSchema>;
export type ToolCall = z.infer<typeof toolCallSchema>;
export type RunResponse = z.infer<typeof responseSchema>;
export type SystemConfiguration = z.infer<typeof systemSchema>;
export type RunConfiguration = z.infer<typeof configurationSchema>;
export type CaseScore = z.infer<typeof scoreSchema>;
export type RecordedRun = z.infer<typeof recordedRunSchema>;
export type GatePolicy = z.infer<typeof policySchema>;
export type Run = Pick<RecordedRun, 'cases' | 'responses' | 'scores' | 'judges'>;
