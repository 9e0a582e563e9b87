import { Alert, Button, Group, Text } from '@mantine/core';
import { IconAlertCircle, IconCircleCheck, IconCloudOff, IconInbox, IconPencil } from '@tabler/icons-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import type { Note } from '../../../../server/discovery/api/types.ts';
import { EmptyState } from '../../../components/EmptyState.tsx';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { GoTo } from '../../../components/GoTo.tsx';
import { prepareItem } from '../../../components/item/ItemView.tsx';
import { Loading } from '../../../components/Loaded.tsx';
import { useProject, useUser } from '../../../lib/context.ts';
import { useText } from '../../../lib/language.ts';
import { TroubleNotice } from '../../review/Notices.tsx';
import { SaveState } from '../../review/Status.tsx';
import scoring from '../../review/score.module.css';
import { LocalStore } from '../../review/state/local-store.ts';
import type { Entry, Outbox } from '../../review/state/outbox.ts';
import { useStore } from '../../review/state/store.ts';
import { STATE_TEXT } from '../../review/state-text.ts';
import { type NoteDraft, ReadingSheet } from './ReadingSheet.tsx';
import { Reader } from './reader.ts';
import classes from './reading.module.css';
import { TEXT } from './text.ts';

export default function ReadingScreen(): ReactNode {
  const text = useText(TEXT);
  const scope = { user: useUser().id, project: useProject().slug };
  const [reader] = useState(() => new Reader(scope));
  useEffect(() => reader.start(), [reader]);
  const { items, ahead, behind, counts, trouble: own, refusal } = useStore(reader);
  const { rejected, fragile, trouble } = useStore(reader.outbox);
  const [search, setSearch] = useSearchParams();
  // A link on the board brings its note along.
  const linked: Note | null = useLocation().state;
  const id = search.get('item') ?? ahead[0];
  const [drafting, setDrafting] = useState(false);
  const show = (item: string | undefined): void => setSearch(item === undefined ? {} : { item }, { replace: true });
  // The address names the item, so that a reload comes back to it and to its draft.
  // biome-ignore lint/correctness/useExhaustiveDependencies: `show` changes at every render
  useEffect(() => {
    if (id !== undefined) reader.open(id);
    if (id !== undefined && !search.has('item')) show(id);
  }, [reader, id, search]);
  useEffect(() => {
    for (const next of ahead) prepareItem(items.get(next)?.item ?? {});
  }, [ahead, items]);

  const current = id === undefined ? undefined : items.get(id);
  const place = id === undefined ? -1 : behind.indexOf(id);
  const previous = place < 0 ? behind.at(-1) : behind[place - 1];
  const onBack = previous === undefined ? undefined : () => show(previous);
  const drafts = new LocalStore<NoteDraft>('note', scope).all().filter(({ item }) => item !== id);
  const problem = trouble ?? own;
  return (
    <div className={`${scoring.screen} ${classes.screen}`}>
      <div className={scoring.status}>
        <title>{`${text.title} · Banca`}</title>
        <h1>{text.title}</h1>
        <div className={scoring.progress}>
          {counts && counts.items > 0 && (
            <>
              <progress aria-label={text.title} value={counts.read} max={counts.items} />
              <span>{text.progress(counts.read, counts.items)}</span>
            </>
          )}
        </div>
        <SaveState outbox={reader.outbox} trouble={problem} hasDraft={drafting && current !== undefined} />
      </div>
      {problem && <TroubleNotice trouble={problem} fragile={fragile} />}
      <ErrorAlert error={refusal} />
      {rejected.map((entry) => (
        <Refused key={entry.uuid} outbox={reader.outbox} entry={entry} />
      ))}
      {drafts.length > 0 && (
        <Alert color="yellow" icon={<IconPencil />} py="xs">
          <Group gap="xs">
            <Text inherit flex="1 1 240px">
              {text.unfinished(drafts.length)}
            </Text>
            <Button variant="default" size="xs" onClick={() => show(drafts[0]!.item)}>
              {text.open}
            </Button>
          </Group>
        </Alert>
      )}
      {current ? (
        <ReadingSheet
          key={id}
          {...current}
          wanted={Number(search.get('message')) || undefined}
          linked={linked}
          onWrite={(note) => reader.write(id!, note)}
          onDrafting={setDrafting}
          onBack={onBack}
          onLeave={(isRead) => show(reader.leave(id!, isRead))}
        />
      ) : refusal ? (
        id !== undefined && <Gone id={id} onGoOn={() => show(undefined)} />
      ) : (
        <NothingLeft reader={reader} isOpening={id !== undefined} onBack={onBack} />
      )}
    </div>
  );
}

/** An item that cannot be opened, such as an erased one. Its draft goes with it. */
function Gone({ id, onGoOn }: { id: string; onGoOn: () => void }): ReactNode {
  const drafts = new LocalStore('note', { user: useUser().id, project: useProject().slug });
  return (
    <Group>
      <Button
        onClick={() => {
          drafts.delete(id);
          onGoOn();
        }}
      >
        {useText(TEXT).skip}
      </Button>
    </Group>
  );
}

function Refused({ outbox, entry }: { outbox: Outbox; entry: Entry }): ReactNode {
  const [text, words] = [useText(TEXT), useText(STATE_TEXT)];
  return (
    <Alert color="red" icon={<IconAlertCircle />} title={text.refused(entry.item)}>
      <div>{entry.rejected}</div>
      {entry.kind === 'note' && entry.body.note && <div>{`${text.youWrote} ${entry.body.note}`}</div>}
      <Group gap="xs" mt="xs">
        <Button variant="default" size="xs" onClick={() => outbox.sendAgain(entry)}>
          {words.sendAgain}
        </Button>
        <Button variant="default" size="xs" onClick={() => outbox.discard(entry)}>
          {words.discard}
        </Button>
      </Group>
    </Alert>
  );
}

function NothingLeft({
  reader,
  isOpening,
  onBack,
}: {
  reader: Reader;
  isOpening: boolean;
  onBack: (() => void) | undefined;
}): ReactNode {
  const text = useText(TEXT);
  const isLead = useProject().role !== 'reviewer';
  const { counts, trouble, isFetching } = useStore(reader);
  const back = onBack && (
    <Button variant="default" onClick={onBack}>
      {text.back}
    </Button>
  );
  if (trouble) {
    return (
      <EmptyState icon={IconCloudOff} title={text.noMore} actions={back}>
        {text.noMoreHelp}
      </EmptyState>
    );
  }
  if (!counts || isFetching || isOpening) return <Loading />;
  if (counts.items === 0) {
    return (
      <EmptyState icon={IconInbox} title={text.nothing} actions={isLead && <GoTo screen="data" />}>
        {text.nothingHelp}
      </EmptyState>
    );
  }
  const isDone = counts.read >= counts.items;
  const actions = (
    <>
      {back}
      {!isDone && <Button onClick={() => reader.readSkipped()}>{text.again}</Button>}
      {isLead && <GoTo screen="modes" secondary={!isDone} />}
    </>
  );
  return (
    <EmptyState icon={IconCircleCheck} title={isDone ? text.finished : text.onlySkipped} actions={actions}>
      {isDone ? text.finishedHelp : text.onlySkippedHelp}
    </EmptyState>
  );
}
