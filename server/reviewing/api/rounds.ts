import { z } from 'zod';
import type { RoundSource, RoundState } from '../../domain/rounds.ts';
import { type Endpoints, idParams, nothing, returns } from '../../platform/http/endpoint.ts';

export const ROUND_SIZE = { least: 2, usual: 20, most: 200 } as const;

const peopleSchema = z.array(z.int()).max(200);

const newRoundSchema = z.discriminatedUnion('source', [
  z.object({
    source: z.literal('drawn'),
    people: peopleSchema,
    size: z.int().min(ROUND_SIZE.least).max(ROUND_SIZE.most),
  }),
  /** By the numbers that the table of items gives. */
  z.object({ source: z.literal('picked'), people: peopleSchema, items: z.array(z.int()).max(ROUND_SIZE.most) }),
  z.object({ source: z.enum(['same', 'rescore']), people: peopleSchema }),
]);
export type NewRound = z.infer<typeof newRoundSchema>;

export interface Participant {
  id: number;
  name: string;
  scored: number;
  skipped: number;
  isMember: boolean;
}

export interface RoundSummary {
  id: number;
  name: string;
  state: RoundState;
  source: RoundSource;
  /** Null for a round that came in a file. */
  version: number | null;
  /** While it is open, those that can still be scored. */
  items: number;
  createdAt: number;
  /** The rubric version that its meeting published, if it changed anything. */
  published: number | null;
  /** For leads, while it is open. */
  people: Participant[];
  /** How many items the caller has left in it; null unless it is open and they take part. */
  left: number | null;
}

export interface RoundSetup {
  /** The name that the next round gets. */
  name: string;
  version: number;
  members: { id: number; name: string; suggested: boolean }[];
  /** How many items each source could give to these people. */
  available: Record<'drawn' | 'same' | 'rescore', number>;
  /** The names of the open round, of the last closed one, and of one whose meeting has changes yet to publish. */
  open: string | null;
  last: string | null;
  unpublished: string | null;
}

export const roundApi = {
  'GET /projects/:project/rounds': {
    access: 'reviewer',
    summary: 'The rounds, newest first: all of them for a lead, and for a reviewer their own',
    response: returns<{ rounds: RoundSummary[] }>(),
  },
  'GET /projects/:project/round-setup': {
    access: 'lead',
    inWorker: true,
    summary: 'Who could take part in a new round, and how many items there are for the given or the suggested people',
    query: z.object({
      people: z
        .string()
        .regex(/^[\d,]*$/)
        .optional(),
    }),
    response: returns<RoundSetup>(),
  },
  'POST /projects/:project/rounds': {
    access: 'lead',
    inWorker: true,
    summary: 'Starts a round under the current rubric',
    body: newRoundSchema,
    response: returns<{ id: number; name: string; items: number }>(),
  },
  'POST /projects/:project/rounds/:id/people': {
    access: 'lead',
    summary: 'Adds a member to an open round',
    params: idParams,
    body: z.object({ user: z.int() }),
    response: nothing,
  },
  'POST /projects/:project/rounds/:id/close': {
    access: 'lead',
    summary: 'Closes a round, whoever is missing, and opens its scores to its participants',
    params: idParams,
    body: z.object({ hideNames: z.boolean() }),
    response: nothing,
  },
  'DELETE /projects/:project/rounds/:id': {
    access: 'lead',
    summary: 'Cancels an open round in which nobody has scored',
    params: idParams,
    response: nothing,
  },
} satisfies Endpoints;
