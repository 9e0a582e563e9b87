import { defineRoutes } from '../platform/http/route.ts';
import { letReviewersRead } from '../projects/goal.ts';
import { asAuthor } from '../reviewing/tasks.ts';
import { discoveryApi } from './api/index.ts';
import { changeBoard, findingsOf, openBoard } from './board.ts';
import { draftDimension, publishDimension } from './make-dimension.ts';
import { proposeGroups } from './propose.ts';
import { itemToRead, markRead, nextToRead, saveNote } from './read.ts';

export const routes = defineRoutes(discoveryApi, {
  'POST /projects/:project/reading': (call) => nextToRead(call, call.body.held),
  'GET /projects/:project/reading/item': (call) => itemToRead(call, call.query.item),
  'PUT /projects/:project/reading/read': (call) => markRead(asAuthor(call), call.body.item),
  'PUT /projects/:project/reading/access': (call) => letReviewersRead(call, call.body.forReviewers),
  'PUT /projects/:project/notes/:uuid': (call) => saveNote(asAuthor(call), call.params.uuid, call.body),

  'GET /projects/:project/findings': findingsOf,
  'POST /projects/:project/board': openBoard,
  'POST /projects/:project/board/changes': (call) => changeBoard(call, call.body),
  'POST /projects/:project/board/proposals': (call) => proposeGroups(call, call.body),
  'GET /projects/:project/board/dimension': (call) => draftDimension(call, call.query.mode, call.language),
  'POST /projects/:project/board/dimension': (call) => ({ version: publishDimension(call, call.body, call.language) }),
});
