import { judgeDependents } from '../judges/manage.ts';
import { judgeText } from '../judges/saved-judge.ts';
import { versionOf } from '../judges/versions.ts';
import { defineRoutes, download } from '../platform/http/route.ts';
import { addCaseFromItem } from '../releases/regression-set.ts';
import { calibrationApi } from './api/index.ts';
import { calibrate, calibrationOverview } from './calibrate.ts';
import { listCorrections } from './corrections.ts';
import { draftRubric } from './draft-rubric.ts';
import { exportJudge } from './export-judge.ts';
import { listFlagged } from './flagged.ts';
import {
  cancelForRetired,
  cancelImproving,
  discardImprovement,
  improvementJob,
  startImproving,
} from './improve/job.ts';
import { improvementPlan, queueLabels } from './improve/more-labels.ts';
import { improvementResult } from './improve/result.ts';
import { askSecondOpinions, secondOpinions } from './second-opinions.ts';
import { triageOverview } from './triage-overview.ts';
import { sendBatch, showQueue } from './triage-queue.ts';
import { unscoredByJudge } from './unscored.ts';
import { checkOnValidation } from './validation-checks.ts';
import { withdrawForAbsentJudges, withdrawQueue } from './waiting-requests.ts';

judgeDependents.push({ retired: withdrawForAbsentJudges }, { retired: cancelForRetired });

export const routes = defineRoutes(calibrationApi, {
  'GET /projects/:project/triage': (call) => ({ overview: triageOverview(call, call.query) }),
  'GET /projects/:project/unscored': unscoredByJudge,
  'POST /projects/:project/triage/flagged': (call) => listFlagged(call, call.body),
  'POST /projects/:project/triage/batches': (call) => sendBatch(call, call.body),
  'POST /projects/:project/triage/queue': (call) => showQueue(call, call.body),
  'DELETE /projects/:project/triage/queue': (call) => withdrawQueue(call, call.query.judge),
  'GET /projects/:project/triage/corrections': (call) => listCorrections(call, call.query),
  'POST /projects/:project/triage/cases': (call) => addCaseFromItem(call, call.body),
  'GET /projects/:project/calibration': (call) => ({ overview: calibrationOverview(call, call.query) }),
  'POST /projects/:project/calibrations': (call) => calibrate(call, call.body),
  'POST /projects/:project/calibrations/draft': (call) => draftRubric(call, call.body.judge),
  'POST /projects/:project/calibrations/:id/checks': (call) => checkOnValidation(call, call.params.id),
  'GET /projects/:project/judges/:id/improvement': (call) => improvementJob(call, call.params.id),
  'GET /projects/:project/judges/:id/improvement/plan': (call) => improvementPlan(call, call.params.id),
  'POST /projects/:project/judges/:id/improvement/labels': (call) => queueLabels(call, call.params.id),
  'POST /projects/:project/judges/:id/improvement/run': (call) => startImproving(call, call.params.id, call.body),
  'DELETE /projects/:project/judges/:id/improvement/run': (call) => cancelImproving(call, call.params.id),
  'GET /projects/:project/judges/:id/improvement/result': (call) => ({
    result: improvementResult(call, call.params.id),
  }),
  'DELETE /projects/:project/judges/:id/improvement': (call) => discardImprovement(call, call.params.id),
  'GET /projects/:project/second-opinions': (call) => secondOpinions(call, call.query.judge),
  'POST /projects/:project/second-opinions': (call) => askSecondOpinions(call, call.body.judge),
  'GET /projects/:project/judge-versions/:id/file-summary': (call) =>
    exportJudge(call, versionOf(call, call.params.id)).summary,
  'GET /projects/:project/judge-versions/:id/file': (call) =>
    download('judge.json', judgeText(exportJudge(call, versionOf(call, call.params.id)).saved)),
});
