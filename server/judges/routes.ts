import { defineRoutes } from '../platform/http/route.ts';
import { judgeApi } from './api/index.ts';
import { connectionDetails, listConnections, modelsAt, sendTestMessage } from './connections.ts';
import { addModelJudge, addPanel, previewPrompt } from './design.ts';
import { addConnection, changeConnection, connectOllama, removeConnection } from './edit-connections.ts';
import { cancelJob, followSources, startJob, versionsWithJobs } from './jobs.ts';
import { bringJudgeBack, renameJudge, retireJudge } from './manage.ts';
import { planJob } from './model-job.ts';
import { judgesOfUndoneImports } from './orphan-maps.ts';
import { judgesNotInUse, replyPage, summariesPage } from './records.ts';
import { scoreInProject } from './score-in-project.ts';
import { makeCurrent, rollBack, versionOf } from './versions.ts';

export const routes = defineRoutes(judgeApi, {
  'GET /projects/:project/connections': ({ db }) => ({ connections: listConnections(db) }),
  'GET /connections': ({ db }) => connectionDetails(db),
  'POST /connections': ({ db, body }) => addConnection(db, body.name, body),
  'POST /connections/ollama': ({ db }) => connectOllama(db),
  'PUT /connections/:name': ({ db, params, body }) => changeConnection(db, params.name, body),
  'DELETE /connections/:name': ({ db, params }) => removeConnection(db, params.name),
  'POST /connections/:name/message': ({ db, params, body }) => sendTestMessage(db, params.name, body.model),
  'GET /projects/:project/judges': (call) => ({
    versions: versionsWithJobs(call).filter(
      ({ retired, judge }) => !retired || !judgesOfUndoneImports(call).includes(judge),
    ),
    notInUse: judgesNotInUse(call),
    connections: listConnections(call.db),
  }),
  'GET /projects/:project/judges/summaries': summariesPage,
  'GET /projects/:project/judges/models': ({ db, query }) => modelsAt(db, query.connection),
  'POST /projects/:project/judges': (call) => ({ id: addModelJudge(call, call.body).id }),
  'POST /projects/:project/judges/panels': async (call) => {
    const panel = addPanel(call, call.body.name, call.body.members);
    await followSources(call, panel);
    return { id: panel.id };
  },
  'POST /projects/:project/judges/prompt': (call) => previewPrompt(call, call.body),
  'POST /projects/:project/judges/:name/score': (call) =>
    scoreInProject(call, call.params.name, call.body.item, call.language),
  'PUT /projects/:project/judges/:id/name': (call) => renameJudge(call, call.params.id, call.body.name),
  'PUT /projects/:project/judges/:id/retired': (call) =>
    (call.body.retired ? retireJudge : bringJudgeBack)(call, call.params.id),
  'GET /projects/:project/judge-versions/:id/plan': (call) =>
    planJob(call, versionOf(call, call.params.id), call.query.scope),
  'POST /projects/:project/judge-versions/:id/run': (call) => startJob(call, call.params.id, call.body),
  'DELETE /projects/:project/judge-versions/:id/run': (call) => cancelJob(call, call.params.id),
  'PUT /projects/:project/judge-versions/:id/current': (call) => makeCurrent(call, call.params.id),
  'DELETE /projects/:project/judge-versions/:id/current': (call) => rollBack(call, call.params.id),
  'GET /projects/:project/judge-versions/:id/replies': (call) => replyPage(call, call.params.id, call.query),
});
