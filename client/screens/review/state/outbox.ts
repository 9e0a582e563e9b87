import { type ApiError, api, type Input } from '../../../lib/api.ts';
import { projectNumber } from '../../../lib/opened-projects.ts';
import { LocalStore, type StorageScope, scopesWith } from './local-store.ts';
import { Store } from './store.ts';
import { lacksAccess, patience, type Trouble, troubleOf } from './trouble.ts';

type Body<Route extends Parameters<typeof api>[0]> =
  Input<Route> extends { body: infer Given } ? Omit<Given, 'user'> : never;

type Letter =
  | { kind: 'review'; body: Body<'PUT /projects/:project/desk/reviews/:uuid'> }
  | { kind: 'skip'; body: Body<'POST /projects/:project/desk/skips'> }
  | { kind: 'look'; id: number; body: Body<'PUT /projects/:project/desk/second-looks/:id'> }
  | { kind: 'note'; key: string; body: Body<'PUT /projects/:project/notes/:uuid'> }
  | { kind: 'read'; body: Body<'PUT /projects/:project/reading/read'> };

/** Scoring has one, and reading another. */
const OUTBOXES = ['outbox', 'notes'] as const;
type OutboxName = (typeof OUTBOXES)[number];

export type Entry = Letter & {
  uuid: string;
  order: number;
  item: string;
  /** Keeps it out of a later project at the same address. */
  projectId?: number | undefined;
  /** The server's reason for refusing it. */
  rejected?: string | undefined;
  /** It was refused because of something that its author has saved since. */
  outdated?: boolean;
  /** It was refused because its project has been deleted. */
  gone?: boolean;
};

interface OutboxState {
  waiting: Entry[];
  rejected: Entry[];
  trouble: Trouble | null;
  /** Something waits only in this tab's memory. */
  fragile: boolean;
}

export const RETRY_MS = 2000;
/** Access seldom comes back within seconds. */
const RETRY_WITHOUT_ACCESS_MS = 30_000;

/** Browsers withhold `crypto.randomUUID` on plain HTTP. */
export function newUuid(): string {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, (_x, at) => (digits[at]! & 15).toString(16));
}

/** Keeps what a reviewer sends until the server has it, and sends in order. Every letter is safe to send twice. */
export class Outbox extends Store<OutboxState> {
  private readonly localStore: LocalStore<Entry>;
  private sending: Promise<void> | undefined;
  private retry: number | undefined;

  constructor(
    private readonly scope: StorageScope,
    name: OutboxName,
  ) {
    super({ waiting: [], rejected: [], trouble: null, fragile: false });
    this.localStore = new LocalStore(name, scope);
    this.reread();
    addEventListener('storage', ({ key }) => this.keeps(key) && this.flush());
    addEventListener('beforeunload', (event) => this.state.fragile && event.preventDefault());
  }

  keeps(storageKey: string | null): boolean {
    return this.localStore.keeps(storageKey);
  }

  add(item: string, letter: Letter): void {
    const entries = this.localStore.all();
    const order = Math.max(0, ...entries.map((entry) => entry.order)) + 1;
    const uuid = newUuid();
    this.localStore.set(uuid, { ...letter, uuid, order, item, projectId: projectNumber(this.scope.project) });
    // A new answer takes the place of one that was refused.
    for (const entry of entries)
      if (entry.rejected && entry.item === item && entry.kind !== 'note') this.localStore.delete(entry.uuid);
    this.reread();
  }

  sendAgain(entry: Entry): void {
    this.localStore.set(entry.uuid, { ...entry, rejected: undefined });
    this.flush();
  }

  discard({ uuid }: Entry): void {
    this.localStore.delete(uuid);
    this.reread();
  }

  /** Resolves when nothing waits, or when the server cannot take it now; it then goes on trying by itself. */
  flush(): Promise<void> {
    this.reread();
    this.sending ??= this.sendAll().finally(() => {
      this.sending = undefined;
    });
    return this.sending;
  }

  private async sendAll(): Promise<void> {
    clearTimeout(this.retry);
    const sentTwice = new Set<string>();
    for (let entry = this.state.waiting[0]; entry; entry = this.state.waiting[0]) {
      try {
        await this.send(entry);
        this.localStore.delete(entry.uuid);
      } catch (error) {
        const trouble = await troubleOf(error as ApiError, this.scope.project);
        if (trouble) {
          this.retry = window.setTimeout(() => this.flush(), lacksAccess(trouble) ? RETRY_WITHOUT_ACCESS_MS : RETRY_MS);
          return this.update({ trouble });
        }
        const { message, code, status } = error as ApiError;
        // Access may have come back between the refusal and the question of why.
        if (status === 404 && !sentTwice.has(entry.uuid)) {
          sentTwice.add(entry.uuid);
          continue;
        }
        this.localStore.set(entry.uuid, {
          ...entry,
          rejected: message,
          outdated: code === 'conflict',
          gone: code === 'gone',
        });
      }
      this.reread();
    }
  }

  private send(entry: Entry): Promise<void> {
    const { user, project } = this.scope;
    const to = { project, projectId: entry.projectId };
    if (entry.kind === 'skip') {
      return api('POST /projects/:project/desk/skips', { ...to, body: { ...entry.body, user } }, patience());
    }
    if (entry.kind === 'read') {
      return api('PUT /projects/:project/reading/read', { ...to, body: { ...entry.body, user } }, patience());
    }
    if (entry.kind === 'note') {
      const input = { ...to, params: { uuid: entry.key }, body: { ...entry.body, user } };
      return api('PUT /projects/:project/notes/:uuid', input, patience());
    }
    if (entry.kind === 'look') {
      const input = { ...to, params: { id: entry.id }, body: { ...entry.body, user } };
      return api('PUT /projects/:project/desk/second-looks/:id', input, patience());
    }
    const input = { ...to, params: { uuid: entry.uuid }, body: { ...entry.body, user } };
    return api('PUT /projects/:project/desk/reviews/:uuid', input, patience());
  }

  private reread(): void {
    const entries = this.localStore.all().sort((a, b) => a.order - b.order);
    const waiting = entries.filter(({ rejected }) => !rejected);
    this.update({
      waiting,
      rejected: entries.filter(({ rejected }) => rejected),
      trouble: waiting.length > 0 ? this.state.trouble : null,
      fragile: this.localStore.fragile,
    });
  }
}

const outboxes = new Map<string, Outbox>();

/** It outlives the scoring screen, so that waiting reviews still leave while the reviewer is on another page. */
export function outboxOf(scope: StorageScope, name: OutboxName = 'outbox'): Outbox {
  const key = `${name}:${scope.user}:${scope.project}`;
  if (!outboxes.has(key)) outboxes.set(key, new Outbox(scope, name));
  return outboxes.get(key)!;
}

export const outboxesOf = (user: number): Outbox[] =>
  OUTBOXES.flatMap((name) => scopesWith(name, user).map((scope) => outboxOf(scope, name)));

/** Tries to send whatever a user has waiting in this browser, in any project. */
export async function sendUnsent(user: number): Promise<void> {
  await Promise.all(outboxesOf(user).map((outbox) => outbox.flush()));
}
