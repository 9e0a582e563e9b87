import { Button, Group, Paper, Text } from '@mantine/core';
import { IconBroadcast, IconCloudOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useText } from '../../../lib/language.ts';
import { useMeeting } from './context.ts';
import { TEXT } from './text.ts';
import type { Live } from './use-live.ts';

/** Who leads, whether this screen follows, and whether the server can be reached. */
export function LiveBar({ live: { lead, offline, stance, follow, setLeading } }: { live: Live }): ReactNode {
  const text = useText(TEXT);
  const { mayEdit } = useMeeting();
  const state = offline ? 'offline' : lead?.isYou ? 'leading' : lead && stance;
  if (!state) return null;
  const Icon = offline ? IconCloudOff : IconBroadcast;
  const button = (label: string, onClick: () => void): ReactNode => (
    <Button size="xs" variant="default" onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <Paper
      px="md"
      py="xs"
      radius="md"
      bg={`var(--mantine-color-${offline ? 'yellow' : 'brand'}-light)`}
      data-live={state}
    >
      <Group gap="xs" mih={30}>
        <Icon size={18} aria-hidden />
        <Text size="sm" flex="1 1 200px" role="status">
          {state === 'offline' || state === 'leading' ? text[state] : text[state](lead!.name)}
        </Text>
        {state === 'leading' && button(text.stop, () => setLeading(false))}
        {state === 'away' && button(text.follow, follow)}
        {mayEdit && lead && !lead.isYou && !offline && button(text.takeOver, () => setLeading(true))}
      </Group>
    </Paper>
  );
}
