import { ActionIcon, Badge, Box, Button, Group, Menu, Paper, Progress, Stack, Text, Title } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Board, Mode } from '../../../../server/discovery/api/types.ts';
import { useText } from '../../../lib/language.ts';
import classes from './modes.module.css';
import { TEXT } from './text.ts';
import type { BoardActions } from './use-board.ts';

interface Props {
  mode: Mode;
  board: Board;
  actions: BoardActions;
  onRename: () => void;
  onDimension: () => void;
  /** Its notes. */
  children: ReactNode;
}

export function ModeCard({ mode, board, actions, onRename, onDimension, children }: Props): ReactNode {
  const text = useText(TEXT);
  const { read } = board.saturation;
  const others = board.modes.filter((other) => other !== mode);
  return (
    <Paper component="section" withBorder p="md" aria-label={mode.name}>
      <Stack gap="xs">
        <Group gap="xs" align="flex-start">
          <Box flex="1 1 200px" miw={0}>
            <Title order={2} size="h3" className={classes.wrap}>
              {mode.name}
            </Title>
            <Group gap="xs" mt={2} wrap="nowrap">
              <Progress w={72} value={(100 * mode.items) / read} aria-label={text.share(mode.items, read)} />
              <Text size="sm" c="dimmed">
                {text.share(mode.items, read)}
              </Text>
            </Group>
          </Box>
          <Group gap={4} wrap="nowrap">
            {mode.dimension === null ? (
              <Button size="xs" variant="light" onClick={onDimension}>
                {text.makeDimension}
              </Button>
            ) : (
              <Badge color="green">{text.isDimension}</Badge>
            )}
            <Menu position="bottom-end">
              <Menu.Target>
                <ActionIcon variant="subtle" color="gray" size={30} aria-label={text.menu(mode.name)}>
                  <IconDots size={18} />
                </ActionIcon>
              </Menu.Target>
              <Menu.Dropdown className={classes.menu}>
                <Menu.Item onClick={onRename}>{text.rename}</Menu.Item>
                <Menu.Item onClick={() => actions.remove(mode)}>{text.remove}</Menu.Item>
                {others.length > 0 && <Menu.Label>{text.merge}</Menu.Label>}
                {others.map((other) => (
                  <Menu.Item key={other.key} onClick={() => actions.remove(mode, other)}>
                    {other.name}
                  </Menu.Item>
                ))}
              </Menu.Dropdown>
            </Menu>
          </Group>
        </Group>
        {mode.description && (
          <Text size="sm" className={classes.wrap}>
            {mode.description}
          </Text>
        )}
        {children}
      </Stack>
    </Paper>
  );
}
