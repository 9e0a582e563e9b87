import { Box, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** One sentence on what the screen is for. */
  intro?: ReactNode;
  actions?: ReactNode;
  width?: number;
  children: ReactNode;
}

export function Page({ title, intro, actions, width = 1040, children }: Props): ReactNode {
  return (
    <Stack maw={width} mx="auto" gap="lg">
      <title>{`${title} · Banca`}</title>
      <Group justify="space-between" align="flex-start" gap="sm">
        <Box flex="1 1 320px" miw={0}>
          <Title order={1}>{title}</Title>
          {intro && (
            <Text c="dimmed" mt={4} maw={720}>
              {intro}
            </Text>
          )}
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}
