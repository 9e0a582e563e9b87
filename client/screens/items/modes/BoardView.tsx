import { Button, Group, Menu, Paper, Stack, Text, Textarea, TextInput, Title } from '@mantine/core';
import { IconArrowBackUp, IconChevronUp, IconPlus, IconSearch, IconSparkles } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  type Board,
  DISCOVERY_LIMITS,
  type Mode,
  type ModeWording,
  type Note,
} from '../../../../server/discovery/api/types.ts';
import { fold } from '../../../../server/domain/names.ts';
import { ConfirmDialog } from '../../../components/ConfirmDialog.tsx';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { usableConnections } from '../../../components/models/ModelFields.tsx';
import { useText } from '../../../lib/language.ts';
import { useApi } from '../../../lib/queries.ts';
import { DimensionDialog } from './DimensionDialog.tsx';
import { ModeCard } from './ModeCard.tsx';
import classes from './modes.module.css';
import { NoteList, type Selection } from './NoteList.tsx';
import { ProposalDialog } from './ProposalDialog.tsx';
import { TEXT } from './text.ts';
import { type BoardActions, useBoard } from './use-board.ts';

type Opened = { kind: 'new' | 'propose' } | { kind: 'rename' | 'dimension'; mode: Mode };

export function BoardView({ board }: { board: Board }): ReactNode {
  const text = useText(TEXT);
  const actions = useBoard(board);
  const connections = useApi('GET /projects/:project/judges').data?.connections ?? [];
  const [search, setSearch] = useState('');
  const [keys, setKeys] = useState(new Set<string>());
  const [opened, setOpened] = useState<Opened>();
  const open = (next?: Opened): void => {
    actions.reset();
    setOpened(next);
  };

  const words = fold(search).split(' ');
  const holds = (...texts: (string | null)[]): boolean => words.every((word) => fold(texts.join(' ')).includes(word));
  const notesIn = (mode?: Mode): Note[] =>
    board.list.filter(
      (note) =>
        note.mode === (mode?.key ?? null) &&
        (!search || holds(note.text, note.quote, note.item, note.author, mode?.name ?? '')),
    );
  const selected = board.list.filter(({ key }) => keys.has(key));
  const clear = (): void => setKeys(new Set());
  const selection: Selection = {
    has: ({ key }) => keys.has(key),
    toggle: ({ key }) => setKeys(new Set(keys.has(key) ? [...keys].filter((one) => one !== key) : [...keys, key])),
  };
  const ungrouped = notesIn().toReversed();
  const cards = board.modes
    .map((mode) => ({ mode, notes: notesIn(mode) }))
    .filter(({ mode, notes }) => notes.length > 0 || holds(mode.name));

  return (
    <>
      <Group gap="xs">
        <TextInput
          type="search"
          flex="1 1 220px"
          aria-label={text.search}
          placeholder={text.search}
          leftSection={<IconSearch size={16} />}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        {board.ungrouped > 0 && usableConnections(connections).length > 0 && (
          <Button variant="default" leftSection={<IconSparkles size={16} />} onClick={() => open({ kind: 'propose' })}>
            {text.propose}
          </Button>
        )}
        <Button variant="default" leftSection={<IconPlus size={16} />} onClick={() => open({ kind: 'new' })}>
          {text.newMode}
        </Button>
      </Group>
      {board.withheld > 0 && <Text c="dimmed">{text.withheld(board.withheld)}</Text>}
      <div className={classes.board} data-grouped={board.ungrouped === 0 || undefined}>
        <Paper component="section" withBorder p="md" aria-label={text.toNone} className={classes.ungrouped}>
          <Title order={2} size="h3" mb={4}>
            {text.ungrouped(board.ungrouped)}
          </Title>
          {(ungrouped.length === 0 || board.modes.length === 0) && (
            <Text size="sm" c="dimmed" mb={4}>
              {board.ungrouped === 0 ? text.allGrouped : ungrouped.length === 0 ? search && text.noMatch : text.noModes}
            </Text>
          )}
          <NoteList notes={ungrouped} atFirst={30} selection={selection} />
        </Paper>
        <div className={classes.modes}>
          {cards.map(({ mode, notes }) => (
            <ModeCard
              key={mode.key}
              {...{ mode, board, actions }}
              onRename={() => open({ kind: 'rename', mode })}
              onDimension={() => open({ kind: 'dimension', mode })}
            >
              <NoteList notes={notes} atFirst={search ? 30 : 3} selection={selection} />
            </ModeCard>
          ))}
          {cards.length === 0 && board.modes.length > 0 && <Text c="dimmed">{text.noMatch}</Text>}
        </div>
      </div>

      {(selected.length > 0 || actions.last || (actions.error && !opened)) && (
        <Paper withBorder shadow="md" p="xs" pl="md" className={classes.bar}>
          <Stack gap="xs">
            {!opened && <ErrorAlert error={actions.error} />}
            <Group gap="xs">
              <Text size="sm" flex="1 1 140px" role="status" className={classes.wrap}>
                {selected.length > 0 ? text.selected(selected.length) : actions.last}
              </Text>
              {selected.length > 0 ? (
                <>
                  <Button variant="default" onClick={clear}>
                    {text.clear}
                  </Button>
                  <Menu position="top-end">
                    <Menu.Target>
                      <Button rightSection={<IconChevronUp size={16} />} loading={actions.isPending}>
                        {text.moveTo}
                      </Button>
                    </Menu.Target>
                    <Menu.Dropdown className={classes.menu}>
                      <Menu.Item onClick={() => open({ kind: 'new' })}>{text.toNew}</Menu.Item>
                      {[...board.modes, undefined].map(
                        (mode) =>
                          selected.some((note) => note.mode !== (mode?.key ?? null)) && (
                            <Menu.Item key={mode?.key ?? ''} onClick={() => actions.move(selected, mode, clear)}>
                              {mode?.name ?? text.toNone}
                            </Menu.Item>
                          ),
                      )}
                    </Menu.Dropdown>
                  </Menu>
                </>
              ) : (
                actions.last && (
                  <Button
                    variant="default"
                    leftSection={<IconArrowBackUp size={16} />}
                    loading={actions.isPending}
                    onClick={actions.undo}
                  >
                    {text.undo}
                  </Button>
                )
              )}
            </Group>
          </Stack>
        </Paper>
      )}

      {opened?.kind === 'new' && (
        <ModeDialog
          actions={actions}
          onSave={(wording) =>
            actions.create(wording, selected, () => {
              clear();
              setOpened(undefined);
            })
          }
          onClose={open}
        />
      )}
      {opened?.kind === 'rename' && (
        <ModeDialog
          mode={opened.mode}
          actions={actions}
          onSave={(wording) => actions.rename(opened.mode, wording, () => setOpened(undefined))}
          onClose={open}
        />
      )}
      {opened?.kind === 'dimension' && <DimensionDialog mode={opened.mode} onClose={() => open()} />}
      {opened?.kind === 'propose' && (
        <ProposalDialog {...{ board, actions, connections }} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}

interface ModeProps {
  mode?: Mode;
  actions: BoardActions;
  onSave: (wording: ModeWording) => void;
  onClose: () => void;
}

function ModeDialog({ mode, actions, onSave, onClose }: ModeProps): ReactNode {
  const text = useText(TEXT);
  const [name, setName] = useState(mode?.name ?? '');
  const [description, setDescription] = useState(mode?.description ?? '');
  return (
    <ConfirmDialog
      title={mode ? text.rename : text.newMode}
      confirm={mode ? text.save : text.create}
      disabled={!name.trim()}
      action={actions}
      onConfirm={() => onSave({ name, description })}
      onClose={() => onClose()}
    >
      <TextInput
        data-autofocus
        label={text.name}
        description={text.nameHelp}
        maxLength={DISCOVERY_LIMITS.name}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Textarea
        label={text.description}
        description={text.descriptionHelp}
        autosize
        minRows={2}
        maxLength={DISCOVERY_LIMITS.description}
        value={description}
        onChange={({ target }) => setDescription(target.value)}
      />
    </ConfirmDialog>
  );
}
