import { judgeDependents } from '../judges/manage.ts';
import { defineRoutes, Reply } from '../platform/http/route.ts';
import { monitoringApi } from './api/index.ts';
import { takeItems } from './intake.ts';
import { ratingsAfter } from './rating-stream.ts';
import { projectAlerts, projectResults, projectTrend } from './results.ts';
import { followRename, setRule, trafficStatus } from './rule.ts';
import { addServiceToken, revokeServiceToken, serviceTokens } from './service-tokens.ts';
import { takeScores } from './take-scores.ts';
import { takeProtobuf, takeSpans } from './take-spans.ts';
import { whyHeldUp } from './watch.ts';
import { addWebhook, removeWebhook, testWebhook, webhooksOf } from './webhooks.ts';

export { startWatching as onServerStart } from './watch.ts';

judgeDependents.push({ renamed: followRename });

export const routes = defineRoutes(monitoringApi, {
  'POST /projects/:project/items': (call) => takeItems(call, call.body.items),
  'POST /projects/:project/judge-scores': (call) => takeScores(call, call.body),
  'POST /projects/:project/otlp/v1/traces': ({ files: [protobuf], ...call }) =>
    protobuf ? new Reply({}, { protobuf: takeProtobuf(call, protobuf.bytes) }) : takeSpans(call, call.body),
  'GET /projects/:project/ratings': (call) => ratingsAfter(call, call.query),
  'GET /projects/:project/results': (call) => projectResults(call, call.query),
  'GET /projects/:project/alerts': (call) => ({ alerts: projectAlerts(call) }),
  'GET /projects/:project/trend': (call) => projectTrend(call, call.query.metric),
  'GET /projects/:project/traffic': (call) => trafficStatus(call, whyHeldUp(call)),
  'PUT /projects/:project/traffic': (call) => setRule(call, call.body),
  'GET /projects/:project/service-tokens': serviceTokens,
  'POST /projects/:project/service-tokens': (call) => addServiceToken(call, call.body),
  'DELETE /projects/:project/service-tokens/:id': (call) => revokeServiceToken(call, call.params.id),
  'GET /projects/:project/webhooks': (call) => ({ webhooks: webhooksOf(call) }),
  'POST /projects/:project/webhooks': (call) => addWebhook(call, call.body),
  'POST /projects/:project/webhooks/:id/tests': (call) => testWebhook(call, call.params.id),
  'DELETE /projects/:project/webhooks/:id': (call) => removeWebhook(call, call.params.id),
});
