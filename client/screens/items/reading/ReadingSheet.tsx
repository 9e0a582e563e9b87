import { Anchor, Button, CloseButton } from '@mantine/core';
import {
  type ReactNode,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import {
  DISCOVERY_LIMITS,
  type ItemToRead,
  type Note,
  type NoteContent,
  type OwnNote,
} from '../../../../server/discovery/api/types.ts';
import { clip } from '../../../../server/domain/excerpt.ts';
import { NOTE_LIMIT } from '../../../../server/reviewing/api/types.ts';
import { ItemView } from '../../../components/item/ItemView.tsx';
import { useText } from '../../../lib/language.ts';
import scoring from '../../review/score.module.css';
import { Key, KeyButton } from '../../review/sheet/Key.tsx';
import sheet from '../../review/sheet/sheet.module.css';
import { newUuid } from '../../review/state/outbox.ts';
import { useDraft } from '../../review/state/use-draft.ts';
import classes from './reading.module.css';
import { TEXT } from './text.ts';

/** With a key, it rewrites that note. */
export type NoteDraft = NoteContent & { item: string; key?: string };

interface Props extends ItemToRead {
  wanted: number | undefined;
  /** A note that may be someone else's. */
  linked: Note | null;
  onWrite: (note: OwnNote) => void;
  onDrafting: (hasDraft: boolean) => void;
  onBack: (() => void) | undefined;
  onLeave: (isRead: boolean) => void;
}

const messageAround = (node: Node | null): number | null =>
  Number(
    (node instanceof Element ? node : node?.parentElement)?.closest('[data-message]')?.getAttribute('data-message'),
  ) || null;

export function ReadingSheet({ item, notes, wanted, linked, onWrite, onDrafting, onBack, onLeave }: Props): ReactNode {
  const text = useText(TEXT);
  const blank: NoteDraft = { item: item.id, message: null, quote: null, text: '' };
  const [draft = blank, setDraft] = useDraft<NoteDraft>('note', item.id, (one) => one.text.trim());
  const hasDraft = draft.text.trim() !== '';
  const [isWriting, setIsWriting] = useState(hasDraft);
  const [root, paper, panel] = [useRef<HTMLDivElement>(null), useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const field = useRef<HTMLTextAreaElement>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each item has a sheet of its own
  useLayoutEffect(() => {
    paper.current!.focus({ preventScroll: true });
    if (wanted === undefined) scrollTo(0, 0);
    const observer = new ResizeObserver(([bar]) =>
      root.current?.style.setProperty('--banca-bar-height', `${bar!.contentRect.height}px`),
    );
    observer.observe(panel.current!);
    return () => observer.disconnect();
  }, []);
  useEffect(() => onDrafting(hasDraft), [onDrafting, hasDraft]);

  function begin(change: Partial<NoteDraft> = {}): void {
    flushSync(() => {
      setDraft({ ...draft, ...change });
      setIsWriting(true);
    });
    field.current!.focus({ preventScroll: true });
  }
  function save(): void {
    if (hasDraft)
      onWrite({ key: draft.key ?? newUuid(), message: draft.message, quote: draft.quote, text: draft.text.trim() });
    setDraft(undefined);
    setIsWriting(false);
    paper.current!.focus({ preventScroll: true });
  }
  /** What was typed is never left behind. */
  const leave = (action: (() => void) | undefined): (() => void) | undefined =>
    action &&
    (() => {
      save();
      action();
    });
  const [finish, skip, back] = [leave(() => onLeave(true))!, leave(() => onLeave(false))!, leave(onBack)];

  function selected(): Pick<NoteContent, 'quote' | 'message'> | undefined {
    const selection = getSelection()!;
    const quote = selection.toString().trim();
    const start = quote ? selection.getRangeAt(0).startContainer : null;
    if (!paper.current!.contains(start)) return undefined;
    return { quote: clip(quote, DISCOVERY_LIMITS.quote / 2), message: messageAround(start) };
  }
  // A selection that is made while reading on must not move a note that is half written. N still does.
  const onSelection = useEffectEvent(() => !hasDraft && selected() && setDraft({ ...draft, ...selected() }));
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const [target, key] = [event.target as HTMLElement, event.key?.toLowerCase()];
    if (
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      event.isComposing ||
      target.closest('[role=menu], [role=dialog]')
    )
      return;
    const turn = Number(target.closest('[data-turn]')?.getAttribute('data-turn')) || null;
    const actions: Record<string, (() => void) | undefined> =
      target === field.current
        ? { enter: event.shiftKey ? undefined : save, escape: () => paper.current!.focus({ preventScroll: true }) }
        : {
            enter: target.closest('a, button, summary') ? undefined : finish,
            n: () =>
              begin(
                selected() ??
                  (draft.quote === null && !hasDraft && turn ? { message: messageAround(target) ?? turn } : {}),
              ),
            b: back,
            s: skip,
          };
    if (!Object.hasOwn(actions, key) || !actions[key]) return;
    event.preventDefault();
    if (!event.repeat) actions[key]();
  });
  useEffect(() => {
    const [keyListener, selectionListener] = [
      (event: KeyboardEvent): void => onKey(event),
      (): unknown => onSelection(),
    ];
    addEventListener('keydown', keyListener);
    document.addEventListener('selectionchange', selectionListener);
    return () => {
      removeEventListener('keydown', keyListener);
      document.removeEventListener('selectionchange', selectionListener);
    };
  }, []);

  // A long trace must not be drawn again at every keystroke.
  const latestBegin = useRef(begin);
  latestBegin.current = begin;
  const onNote = useCallback((message: number) => latestBegin.current({ message, quote: null }), []);
  const reading = useMemo(() => {
    const other =
      linked && !notes.some(({ key }) => key === linked.key)
        ? [{ ...linked, text: `${linked.author}: ${linked.text}` }]
        : [];
    const under = (message: number | null, among: OwnNote[] = [...other, ...notes]): ReactNode =>
      among.map(
        (note) =>
          note.message === message && (
            <p key={note.key} className={classes.pinned}>
              {note.text}
            </p>
          ),
      );
    return (
      <div className={sheet.reading}>
        {under(null, other)}
        <ItemView item={item} notes={under} onNote={onNote} wanted={wanted} />
      </div>
    );
  }, [item, notes, onNote, wanted, linked]);

  const about = ({ message, quote }: NoteContent): string =>
    message ? text.onMessage(message) : quote ? text.onQuote : text.wholeItem;
  const isOpen = isWriting || draft.quote !== null;
  return (
    <div ref={root} className={sheet.sheet} data-item={item.id}>
      <article ref={paper} className={sheet.paper} tabIndex={-1} aria-label={text.item}>
        {reading}
      </article>
      <div ref={panel} className={sheet.panel}>
        <section className={classes.notes} aria-label={text.notes} data-empty={notes.length === 0 || undefined}>
          <h2>{text.notes}</h2>
          {notes.length === 0 && (
            <>
              <p>{text.help}</p>
              <p>{text.how}</p>
            </>
          )}
          {notes.map((note) => (
            <div key={note.key} className={classes.note} data-note data-editing={draft.key === note.key || undefined}>
              <small>
                <span>{about(note)}</span>
                <Anchor
                  component="button"
                  inherit
                  onClick={() => {
                    if (draft.key !== note.key) save();
                    begin(draft.key === note.key ? {} : note);
                  }}
                >
                  {text.edit}
                </Anchor>
                <Anchor
                  component="button"
                  inherit
                  onClick={() => {
                    onWrite({ ...note, text: '' });
                    if (draft.key === note.key) setDraft(undefined);
                  }}
                >
                  {text.remove}
                </Anchor>
              </small>
              {note.quote && <blockquote>{note.quote}</blockquote>}
              <p>{note.text}</p>
            </div>
          ))}
        </section>
        <div className={`${sheet.extras} ${classes.composer}`} data-open={isOpen || undefined}>
          <div className={classes.target}>
            <div>
              <small>{about(draft)}</small>
              {draft.quote && <blockquote>{draft.quote}</blockquote>}
            </div>
            {(draft.message || draft.quote) && (
              <CloseButton size="sm" aria-label={text.clear} onClick={() => begin({ message: null, quote: null })} />
            )}
          </div>
          <textarea
            ref={field}
            className={scoring.words}
            rows={3}
            maxLength={NOTE_LIMIT}
            aria-label={text.note}
            placeholder={text.placeholder}
            value={draft.text}
            onFocus={() => setIsWriting(true)}
            onChange={({ target }) => setDraft({ ...draft, text: target.value })}
          />
        </div>
        <div className={sheet.buttons}>
          <KeyButton shortcut="B" onClick={back}>
            {text.back}
          </KeyButton>
          <KeyButton shortcut="S" onClick={skip}>
            {text.skip}
          </KeyButton>
          {!hasDraft && (
            <KeyButton shortcut="N" onClick={() => begin()}>
              {text.write}
            </KeyButton>
          )}
          <Button
            className={sheet.submit}
            variant={hasDraft ? 'light' : 'filled'}
            rightSection={<Key>↵</Key>}
            onClick={hasDraft ? save : finish}
          >
            {hasDraft ? (draft.key ? text.save : text.add) : notes.length > 0 ? text.done : text.fine}
          </Button>
        </div>
      </div>
    </div>
  );
}
