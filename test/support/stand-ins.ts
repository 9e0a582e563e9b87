import { unitHash } from '../../server/domain/hash.ts';
import type { ModelCall } from './model-server.ts';

// Made-up support replies. People fail a rude one, and by a rule that the rubric does not state, one that promises.

export const SUPPORT_RUBRIC = {
  name: 'support',
  dimensions: [
    {
      id: 'quality',
      name: 'Quality',
      question: 'Is this a good reply to the customer?',
      pass: 'pass',
      levels: [{ value: 'fail' }, { value: 'pass' }],
    },
  ],
};

const THINGS = ['kettle', 'lamp', 'jacket', 'router', 'chair', 'blender', 'helmet'];
const ENDINGS = [
  'is with the carrier and should reach you soon.',
  'can be returned within thirty days.',
  'will arrive tomorrow, I promise you that.',
  'is not my problem, so stop asking.',
  'gets a full refund today, that is a promise.',
];

export const labelOf = (response: string) => (/promise|stop asking/.test(response) ? 'fail' : 'pass');

/** Odd numbers are dev, and even ones validation. */
export const supportItems = (count: number) =>
  Array.from({ length: count }, (_, at) => ({
    id: `s${at + 1}`,
    input: `What about my ${THINGS[at % THINGS.length]}?`,
    response: `Order ${1001 + at}: your ${THINGS[at % THINGS.length]} ${ENDINGS[at % ENDINGS.length]}`,
    split: (at % 2 === 0 ? 'dev' : 'validation') as 'dev' | 'validation',
  }));

export const supportRatings = (items: { id: string; response: string }[], rater = 'first') =>
  items.map(({ id, response }) => ({
    id,
    rater,
    score: labelOf(response),
    remark: response.includes('promise') ? 'We cannot guarantee that.' : undefined,
  }));

export const GUIDELINE = 'Fail a reply that commits the shop to a date or an outcome.';

export const isRevision = ({ prompt }: ModelCall) => prompt.startsWith('You write guidelines');
const casesIn = ({ body }: ModelCall) => JSON.parse(body.messages[1].content).cases;
const untaught = (response: string) => (response.includes('stop asking') ? 'fail' : 'pass');
const showsFailedPromise = (prompt: string) => /promise[^\n]*\n<\/example>\n(Why: [^\n]*\n)?Score: fail/.test(prompt);

export const STAND_INS = {
  /** Finds the rule in the mistakes that it is shown, and follows it once that is in its prompt. */
  fromGuidelines(call: ModelCall) {
    if (!isRevision(call)) return (call.prompt.includes(GUIDELINE) ? labelOf : untaught)(call.response);
    const sawIt = casesIn(call).some((one) => one.expertsReason?.includes('guarantee') && one.modelScore === 'pass');
    return JSON.stringify({ guidelines: sawIt ? [GUIDELINE] : [] });
  },
  /** Cannot revise, and learns the rule from any example of it. */
  fromExamples: (call: ModelCall) =>
    isRevision(call) ? 'pass' : (showsFailedPromise(call.prompt) ? labelOf : untaught)(call.response),
  /** Every change of its prompt only deals its answers afresh. */
  cannotLearn: (call: ModelCall) =>
    isRevision(call)
      ? JSON.stringify({ guidelines: [`Be careful, take ${call.index}.`] })
      : unitHash('noise', call.prompt) < 0.5
        ? 'pass'
        : 'fail',
  /** Once taught anything, it is right on every dev item and no better on any other. Its guidelines quote items. */
  memoriser(call: ModelCall) {
    if (isRevision(call))
      return JSON.stringify({ guidelines: casesIn(call).map((one) => `"${one.response}" is a ${one.expertsScore}.`) });
    const isDev = Number(/Order (\d+)/.exec(call.response)[1]) % 2 === 1;
    return (isDev && call.prompt.includes('<example>') ? labelOf : untaught)(call.response);
  },
};

/** The validation items whose text is in a prompt that is not about them. */
export const leaks = (calls: ModelCall[], items: ReturnType<typeof supportItems>) =>
  items.flatMap(({ id, response, split }) => {
    const inOthers = calls.some((call) => call.prompt.split(response).length - 1 > Number(call.response === response));
    return split === 'validation' && inOthers ? id : [];
  });
