import { defineRoutes, download } from '../platform/http/route.ts';
import { renderHtml } from '../platform/render/html.ts';
import { renderMarkdown } from '../platform/render/markdown.ts';
import { decide, describeDispute } from './adjudication.ts';
import { checkAnswer, describeCase, listCases, writeAnswer } from './answers.ts';
import { reviewApi } from './api/index.ts';
import { listDisputes } from './dispute-queue.ts';
import { historyOf, reopenItem } from './history.ts';
import { nextItem, prepareQueues, readAhead } from './next.ts';
import { answerExercise, practiceRound } from './practice.ts';
import { assignmentProgress, changeAssignment, listRemarks } from './progress.ts';
import { promoteExample } from './promote-example.ts';
import { assignmentSettings } from './review-status.ts';
import { reviewersReport } from './reviewers.ts';
import {
  addComment,
  hideNames,
  leadMeeting,
  liveMeeting,
  removeComment,
  stopLeading,
  vote,
} from './rounds/discussion.ts';
import { chooseExample, finishMeeting, reword } from './rounds/draft.ts';
import { addParticipant, cancelRound, closeRound, roundsFor } from './rounds/manage.ts';
import { describeMeeting, describeRoundDispute } from './rounds/meeting.ts';
import { proposeWording } from './rounds/propose.ts';
import { roundSetup, startRound } from './rounds/start.ts';
import { putScoresInView } from './scores-in-view.ts';
import { answerJudge } from './second-look.ts';
import { submitReview } from './submit.ts';
import { asAuthor, releaseItems, skipItem, takeTasks } from './tasks.ts';
import { meetingSummary } from './wording/meeting-summary.ts';

export const routes = defineRoutes(reviewApi, {
  'POST /projects/:project/next': nextItem,
  'PUT /projects/:project/reviews/:uuid': (call) => submitReview(call, call.params.uuid, call.body),

  'POST /projects/:project/desk': (call) => takeTasks(asAuthor(call), call.body),
  'POST /projects/:project/desk/release': (call) => releaseItems(asAuthor(call), call.body.keep),
  'PUT /projects/:project/desk/reviews/:uuid': (call) => {
    submitReview(asAuthor(call), call.params.uuid, call.body);
  },
  'POST /projects/:project/desk/skips': (call) => skipItem(asAuthor(call), call.body),
  'PUT /projects/:project/desk/second-looks/:id': (call) => answerJudge(asAuthor(call), call.params.id, call.body),
  'GET /projects/:project/desk/history': (call) => historyOf(call, call.query.page),
  'GET /projects/:project/desk/item': (call) => reopenItem(call, call.query.item),
  'GET /projects/:project/practice': practiceRound,
  'POST /projects/:project/practice': (call) => ({
    feedback: answerExercise(call, call.body.source, call.body.scores),
  }),

  'GET /projects/:project/assignment': assignmentSettings,
  'PUT /projects/:project/assignment': (call) => {
    const settings = changeAssignment(call, call.body);
    readAhead(call);
    return settings;
  },
  'GET /projects/:project/assignment/progress': assignmentProgress,
  'GET /projects/:project/assignment/remarks': (call) => listRemarks(call, call.query),
  'GET /projects/:project/reviewers': reviewersReport,

  'GET /projects/:project/disputes': (call) => listDisputes(call, call.query),
  'POST /projects/:project/scores-in-view': (call) => ({ hidden: putScoresInView(call, call.body) }),
  'GET /projects/:project/dispute': (call) => describeDispute(call, call.query),
  'POST /projects/:project/decisions': (call) => decide(call, call.body),
  'POST /projects/:project/examples': (call) => ({ version: promoteExample(call, call.body, call.language) }),

  'GET /projects/:project/rounds': (call) => ({ rounds: roundsFor(call) }),
  'GET /projects/:project/round-setup': (call) => roundSetup(call, call.query.people?.split(',').map(Number)),
  'POST /projects/:project/rounds': (call) => startRound(call, call.body),
  'POST /projects/:project/rounds/:id/people': (call) => addParticipant(call, call.params.id, call.body.user),
  'POST /projects/:project/rounds/:id/close': (call) => closeRound(call, call.params.id, call.body.hideNames),
  'DELETE /projects/:project/rounds/:id': (call) => cancelRound(call, call.params.id),

  'GET /projects/:project/rounds/:id/meeting': (call) => describeMeeting(call, call.params.id),
  'GET /projects/:project/rounds/:id/dispute': (call) => describeRoundDispute(call, call.params.id, call.query),
  'GET /projects/:project/rounds/:id/live': (call) => liveMeeting(call, call.params.id),
  'PUT /projects/:project/rounds/:id/live': (call) => leadMeeting(call, call.params.id, call.body.subject),
  'DELETE /projects/:project/rounds/:id/live': (call) => stopLeading(call, call.params.id),
  'PUT /projects/:project/rounds/:id/names': (call) => hideNames(call, call.params.id, call.body.hidden),
  'PUT /projects/:project/rounds/:id/votes': (call) => vote(call, call.params.id, call.body),
  'PUT /projects/:project/rounds/:id/comments/:uuid': (call) =>
    addComment(call, call.params.id, call.params.uuid, call.body),
  'DELETE /projects/:project/rounds/:id/comments/:uuid': (call) =>
    removeComment(call, call.params.id, call.params.uuid),
  'PUT /projects/:project/rounds/:id/wording': (call) => reword(call, call.params.id, call.body),
  'PUT /projects/:project/rounds/:id/examples': (call) => chooseExample(call, call.params.id, call.body),
  'POST /projects/:project/rounds/:id/proposals': (call) => proposeWording(call, call.params.id, call.body),
  'POST /projects/:project/rounds/:id/finish': (call) =>
    finishMeeting(call, call.params.id, call.body.stamp, call.language),
  'GET /projects/:project/rounds/:id/summary': (call) => {
    const summary = meetingSummary(describeMeeting(call, call.params.id), call.language);
    const { format } = call.query;
    return download(
      `${call.project.slug}-meeting.${format}`,
      (format === 'html' ? renderHtml : renderMarkdown)(summary),
    );
  },

  'GET /projects/:project/answers': (call) => listCases(call, call.query),
  'GET /projects/:project/answers/:key': (call) => describeCase(call, call.params.key),
  'PUT /projects/:project/answers/:key': (call) => writeAnswer(call, call.params.key, call.body),
  'POST /projects/:project/answers/:key/check': (call) => checkAnswer(call, call.params.key, call.body),
});

export const onServerStart = prepareQueues;
