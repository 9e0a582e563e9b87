import type { ItemToRead, OwnNote } from '../../../../server/discovery/api/types.ts';
import { type ApiError, api } from '../../../lib/api.ts';
import type { StorageScope } from '../../review/state/local-store.ts';
import { type Outbox, outboxOf, RETRY_MS } from '../../review/state/outbox.ts';
import { Store } from '../../review/state/store.ts';
import { patience, type Trouble, troubleOf } from '../../review/state/trouble.ts';

interface ReaderState {
  /** Every item that this page has, by id, with the notes as they will be once all is sent. */
  items: Map<string, ItemToRead>;
  /** Still to be read, in order. */
  ahead: string[];
  /** Finished or skipped on this page, in order. */
  behind: string[];
  /** Undefined until the server has answered. */
  counts: { read: number; items: number } | undefined;
  isFetching: boolean;
  trouble: Trouble | null;
  refusal: Error | null;
}

const FEWEST_AHEAD = 3;
const MOST_BEHIND = 100;

const withNote = (notes: OwnNote[], note: OwnNote): OwnNote[] =>
  (notes.some(({ key }) => key === note.key)
    ? notes.map((one) => (one.key === note.key ? note : one))
    : [...notes, note]
  ).filter(({ text }) => text !== '');

/** One person's reading. What they write goes through the outbox, as reviews do. */
export class Reader extends Store<ReaderState> {
  readonly outbox: Outbox;
  private readonly skipped = new Set<string>();
  private retry: number | undefined;
  private isStopped = false;

  constructor(private readonly scope: StorageScope) {
    super({
      items: new Map(),
      ahead: [],
      behind: [],
      counts: undefined,
      isFetching: false,
      trouble: null,
      refusal: null,
    });
    this.outbox = outboxOf(scope, 'notes');
  }

  /** Returns the function that stops it. */
  start(): () => void {
    this.isStopped = false;
    this.sync();
    return () => {
      this.isStopped = true;
      clearTimeout(this.retry);
    };
  }

  private keep({ item, notes }: ItemToRead): void {
    const { waiting } = this.outbox.state;
    const unsent = waiting.flatMap((entry) =>
      entry.kind === 'note' && entry.item === item.id ? { ...entry.body, key: entry.key, text: entry.body.note } : [],
    );
    if (!this.state.items.has(item.id))
      this.update({ items: new Map(this.state.items).set(item.id, { item, notes: unsent.reduce(withNote, notes) }) });
  }

  /** Asks the server once all that waits has left, and again after an outage. */
  private async ask(request: () => Promise<void>, again: () => void): Promise<void> {
    await this.outbox.flush();
    try {
      await request();
      this.update({ trouble: null, refusal: null });
    } catch (error) {
      const trouble = await troubleOf(error as ApiError, this.scope.project);
      this.update({ trouble, refusal: trouble ? null : (error as Error) });
      if (trouble && !this.isStopped) this.retry = window.setTimeout(again, RETRY_MS);
    }
  }

  async sync(): Promise<void> {
    if (this.state.isFetching) return;
    this.update({ isFetching: true });
    const finished = this.state.behind.length;
    await this.ask(
      async () => {
        const unsent = this.outbox.state.waiting.flatMap(({ kind, item }) => (kind === 'read' ? item : []));
        const held = [...this.state.ahead, ...unsent, ...this.skipped].slice(0, 1000);
        const { next, ...counts } = await api(
          'POST /projects/:project/reading',
          { project: this.scope.project, body: { held } },
          patience(),
        );
        const { ahead, behind } = this.state;
        const fresh =
          ahead.length < FEWEST_AHEAD ? next.filter(({ item }) => ![...ahead, ...behind].includes(item.id)) : [];
        for (const one of fresh) this.keep(one);
        this.update({ counts, ahead: [...ahead, ...fresh.map(({ item }) => item.id)] });
      },
      () => this.sync(),
    );
    this.update({ isFetching: false });
    if (this.state.behind.length !== finished && !this.state.trouble) this.sync();
  }

  /** For an item that an address names. */
  open(id: string): void {
    if (this.state.items.has(id)) return;
    const input = { project: this.scope.project, query: { item: id } };
    this.ask(
      async () => this.keep(await api('GET /projects/:project/reading/item', input, patience())),
      () => this.open(id),
    );
  }

  /** A note with no text is deleted. */
  write(id: string, note: OwnNote): void {
    const { key, text, message, quote } = note;
    const { item, notes } = this.state.items.get(id)!;
    this.outbox.add(id, { kind: 'note', key, body: { item: id, message, quote, note: text } });
    this.update({ items: new Map(this.state.items).set(id, { item, notes: withNote(notes, note) }) });
    this.outbox.flush();
  }

  /** Returns the item to show next, if there is one. */
  leave(id: string, isRead: boolean): string | undefined {
    const { ahead, behind } = this.state;
    if (isRead) this.outbox.add(id, { kind: 'read', body: { item: id } });
    if (isRead) this.skipped.delete(id);
    else this.skipped.add(id);
    const place = behind.indexOf(id);
    this.update({ ahead: ahead.filter((one) => one !== id), behind: place < 0 ? [...behind, id] : behind });
    const forgotten = this.state.behind.at(-MOST_BEHIND - 1);
    if (forgotten !== undefined) this.state.items.delete(forgotten);
    this.sync();
    return (place >= 0 ? behind[place + 1] : undefined) ?? this.state.ahead[0];
  }

  readSkipped(): void {
    this.update({ behind: this.state.behind.filter((id) => !this.skipped.has(id)) });
    this.skipped.clear();
    this.sync();
  }
}
