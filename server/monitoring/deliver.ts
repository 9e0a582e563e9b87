import { lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { Webhook } from 'standardwebhooks';
import type { Db } from '../platform/database/database.ts';
import { type DueDelivery, dueDeliveries, recordAttempt } from './store/webhooks.ts';

const RETRY_SECONDS = [5, 60, 300, 1800, 7200, 18_000, 36_000];
const TIMEOUT_MS = 10_000;

class PrivateAddress extends Error {}

const isPrivate = (address: string): boolean => ipaddr.process(address).range() !== 'unicast';

/** As far as the address itself tells. A name is checked when it is looked up. */
export function namesPrivateHost({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[|\]$|\.$/g, '');
  return ipaddr.isValid(host) ? isPrivate(host) : /(^|\.)localhost$/.test(host);
}

/** The connection uses the very addresses that were checked, so a name cannot change its answer in between. */
const publicLookup: LookupFunction = (hostname, options, answer) =>
  lookup(hostname, { ...options, all: true }, (error, addresses) => {
    const refusal = error ?? (addresses.some(({ address }) => isPrivate(address)) ? new PrivateAddress() : null);
    if (refusal) answer(refusal, []);
    else if (options.all) answer(null, addresses);
    else answer(null, addresses[0]!.address, addresses[0]!.family);
  });

/** Returns the status, or a word for why there was none. A redirect is an answer like any other, and is not followed. */
async function send({ url, secret, allowPrivate, messageId, body }: DueDelivery): Promise<string> {
  if (!allowPrivate && namesPrivateHost(new URL(url))) return 'private';
  const { Agent, request } = await import('undici');
  const dispatcher = new Agent(allowPrivate ? {} : { connect: { lookup: publicLookup } });
  const time = new Date();
  const headers = {
    'content-type': 'application/json',
    'webhook-id': messageId,
    'webhook-timestamp': String(Math.floor(time.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign(messageId, time, body),
  };
  try {
    const answer = await request(url, {
      method: 'POST',
      headers,
      body,
      dispatcher,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    answer.body.on('error', () => {}).destroy();
    return String(answer.statusCode);
  } catch (error) {
    return error instanceof PrivateAddress
      ? 'private'
      : (error as Error).name === 'TimeoutError'
        ? 'timeout'
        : 'unreachable';
  } finally {
    await dispatcher.destroy();
  }
}

export async function deliverDue(db: Db, now: number): Promise<void> {
  await Promise.all(
    dueDeliveries(db, now).map(async (delivery) => {
      const result = await send(delivery);
      const wait = result === 'private' ? undefined : RETRY_SECONDS[delivery.attempts];
      const state = result.startsWith('2') ? 'delivered' : wait === undefined ? 'failed' : 'waiting';
      await db.whenFree(() => recordAttempt(db, delivery.id, state, result, now + (wait ?? 0) * 1000));
    }),
  );
}
