import { randomUUID } from 'node:crypto';
import type { Db } from '../../platform/database/database.ts';
import type { Delivery, WebhookFormat } from '../api/types.ts';

export interface StoredWebhook {
  id: number;
  url: string;
  format: WebhookFormat;
  secret: string;
  allowPrivate: number;
}

const COLUMNS = 'url, format, secret, allow_private AS allowPrivate';

export const listWebhooks = (db: Db, projectId: number): StoredWebhook[] =>
  db.all(`SELECT id, ${COLUMNS} FROM webhooks WHERE project_id = ? ORDER BY id`, projectId);

export const insertWebhook = (db: Db, projectId: number, webhook: Omit<StoredWebhook, 'id'>): number =>
  db.insert('INSERT INTO webhooks VALUES (NULL, @projectId, @url, @format, @secret, @allowPrivate, @now)', {
    ...webhook,
    projectId,
    now: Date.now(),
  });

export function deleteWebhook(db: Db, projectId: number, id: number): void {
  db.run('DELETE FROM webhooks WHERE project_id = ? AND id = ?', projectId, id);
}

/** Does nothing if the webhook has had this event. */
export function queueDelivery(
  db: Db,
  webhookId: number,
  event: string,
  body: string,
  state: 'waiting' | 'earlier',
): void {
  if (db.get('SELECT 1 FROM webhook_deliveries WHERE webhook_id = ? AND event = ?', webhookId, event)) return;
  const now = Date.now();
  db.run(
    'INSERT INTO webhook_deliveries VALUES (NULL, ?, ?, ?, ?, ?, 0, NULL, ?, ?)',
    webhookId,
    event,
    `msg_${randomUUID()}`,
    body,
    state,
    now,
    now,
  );
}

export type DueDelivery = Omit<StoredWebhook, 'id'> & { id: number; messageId: string; body: string; attempts: number };

export const dueDeliveries = (db: Db, now: number): DueDelivery[] =>
  db.all(
    `SELECT delivery.id, message_id AS messageId, body, attempts, ${COLUMNS}
     FROM webhook_deliveries AS delivery JOIN webhooks ON webhooks.id = webhook_id WHERE state = 'waiting' AND due_at <= ? ORDER BY due_at LIMIT 20`,
    now,
  );

export function recordAttempt(db: Db, id: number, state: Delivery['state'], result: string, dueAt: number): void {
  db.run(
    'UPDATE webhook_deliveries SET state = ?, result = ?, due_at = ?, attempts = attempts + 1 WHERE id = ?',
    state,
    result,
    dueAt,
    id,
  );
}

export const latestDeliveries = (db: Db, webhookId: number): Delivery[] =>
  db.all(
    `SELECT id, event, state, attempts, result, created_at AS createdAt FROM webhook_deliveries
     WHERE webhook_id = ? AND state != 'earlier' ORDER BY id DESC LIMIT 20`,
    webhookId,
  );
