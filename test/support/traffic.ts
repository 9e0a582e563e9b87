import { addDays } from '../../server/domain/days.ts';

export const PASS_FAIL = {
  name: 'live',
  dimensions: [{ id: 'quality', name: 'Quality', pass: 'pass', levels: [{ value: 'fail' }, { value: 'pass' }] }],
};

/** A day of made-up traffic. Of every hundred items exactly `failing` fail, spread evenly. */
export const dayOfTraffic = (day: string, size: number, failing: number) =>
  Array.from({ length: size }, (_, at) => {
    const fails = Math.floor(((at + 1) * failing) / 100) > Math.floor((at * failing) / 100);
    const time = new Date(Date.parse(day) + Math.floor((at * 86_400_000) / size)).toISOString();
    return {
      id: `${day}-${at}`,
      input: `Question ${at}`,
      response: `Reply ${at} of ${day} is ${fails ? 'bad' : 'good'}.`,
      at: time,
    };
  });

export const truthOf = ({ response }: { response: string }) => (response.endsWith('bad.') ? 'fail' : 'pass');

/** The days that end on `last`. */
export const daysUpTo = (last: string, count: number) =>
  Array.from({ length: count }, (_, at) => addDays(last, at + 1 - count));

/** Posts items, and a judge's scores of them. */
export async function sendJudged(
  client,
  project: string,
  items: { id: string; response: string }[],
  score = truthOf,
  judge = 'watcher',
) {
  await client.post(`/projects/${project}/items`, { items });
  await client.post(`/projects/${project}/judge-scores`, {
    judge,
    scores: items.map((item) => ({ item: item.id, dimension: 'quality', score: score(item) })),
  });
}
