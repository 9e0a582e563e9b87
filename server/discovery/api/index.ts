import { z } from 'zod';
import type { Dimension } from '../../domain/rubric.ts';
import { type Endpoints, nothing, returns } from '../../platform/http/endpoint.ts';
import { uuidParams } from '../../reviewing/api/review-schemas.ts';
import { NOTE_LIMIT } from '../../reviewing/api/types.ts';
import {
  type Board,
  DISCOVERY_LIMITS,
  type Findings,
  type ItemToRead,
  type ProposedGroup,
  type Reading,
} from './types.ts';

/** Names whose work this is, since the browser may since have been signed in as someone else. */
const author = { user: z.int() };
const key = z.string().min(1).max(80);
const description = z.string().trim().max(DISCOVERY_LIMITS.description);
const wording = z.object({ name: z.string().trim().min(1).max(DISCOVERY_LIMITS.name), description }).nullable();

export const discoveryApi = {
  'POST /projects/:project/reading': {
    access: 'reviewer',
    inWorker: true,
    summary: 'The next items for the caller to read, chosen to differ from those read so far',
    body: z.object({ held: z.array(z.string()).max(1000) }),
    response: returns<Reading>(),
  },
  'GET /projects/:project/reading/item': {
    access: 'reviewer',
    summary: "An item with the caller's own notes",
    query: z.object({ item: z.string() }),
    response: returns<ItemToRead>(),
  },
  'PUT /projects/:project/reading/read': {
    access: 'reviewer',
    summary: 'Records that the caller has read an item',
    body: z.object({ ...author, item: z.string() }),
    response: nothing,
  },
  'PUT /projects/:project/reading/access': {
    access: 'lead',
    summary: 'Lets reviewers read items and take notes, or only leads',
    body: z.object({ forReviewers: z.boolean() }),
    response: nothing,
  },
  'PUT /projects/:project/notes/:uuid': {
    access: 'reviewer',
    summary: 'Stores or rewrites a note of the caller’s. With no text, it deletes it',
    params: uuidParams,
    body: z.object({
      ...author,
      item: z.string(),
      message: z.int().min(1).nullable(),
      quote: z.string().max(DISCOVERY_LIMITS.quote).nullable(),
      note: z.string().trim().max(NOTE_LIMIT),
    }),
    response: nothing,
  },
  'GET /projects/:project/findings': {
    access: 'lead',
    inWorker: true,
    summary: 'The failure modes and how far the reading has come, without any note',
    response: returns<Findings>(),
  },
  'POST /projects/:project/board': {
    access: 'lead',
    inWorker: true,
    summary: 'Every note and failure mode. The caller can then no longer score the items of those notes blind',
    response: returns<Board>(),
  },
  'POST /projects/:project/board/changes': {
    access: 'lead',
    summary: 'Creates, renames or removes failure modes and moves notes, whole or not at all',
    body: z.object({
      modes: z.array(z.object({ key, from: wording, to: wording })),
      moves: z.array(z.object({ note: key, from: key.nullable(), to: key.nullable() })),
    }),
    response: nothing,
  },
  'POST /projects/:project/board/proposals': {
    access: 'lead',
    summary: 'Asks a model how to group the notes that are in no mode. Nothing is stored',
    body: z.object({ connection: z.string(), model: z.string().trim().min(1).max(200) }),
    response: returns<{ groups: ProposedGroup[]; left: number }>(),
  },
  'GET /projects/:project/board/dimension': {
    access: 'lead',
    inWorker: true,
    summary: 'A draft of the pass-or-fail dimension that a failure mode would become',
    query: z.object({ mode: key }),
    response: returns<{ dimension: Dimension; scored: boolean }>(),
  },
  'POST /projects/:project/board/dimension': {
    access: 'lead',
    inWorker: true,
    summary: 'Publishes that dimension in the rubric',
    body: z.object({ mode: key, question: description, fail: description, pass: description }),
    response: returns<{ version: number }>(),
  },
} satisfies Endpoints;
