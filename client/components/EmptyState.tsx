import { Group, Paper, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props {
  icon: Icon;
  title: string;
  /** What to do next. */
  children: ReactNode;
  actions?: ReactNode;
}

export function EmptyState({ icon: Picture, title, children, actions }: Props): ReactNode {
  return (
    <Paper withBorder px="lg" py={56}>
      <Stack align="center" ta="center" gap="xs">
        <ThemeIcon variant="light" size={52} radius="xl" mb={4}>
          <Picture size={26} stroke={1.6} />
        </ThemeIcon>
        <Title order={2}>{title}</Title>
        <Text c="dimmed" maw={480}>
          {children}
        </Text>
        {actions && (
          <Group justify="center" gap="sm" mt="sm">
            {actions}
          </Group>
        )}
      </Stack>
    </Paper>
  );
}
