import { Box, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './rows.module.css';

/** A list of things, each with its controls, that wraps on a phone. */
export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className={classes.rows}>{children}</ul>;
}

export function Row({
  title,
  detail,
  children,
}: {
  title: ReactNode;
  detail?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <Group component="li" gap="xs" py="xs" mih={52}>
      <Box flex="1 1 220px" miw={0}>
        <Text component="div" fw={550}>
          {title}
        </Text>
        {detail && (
          <Text component="div" size="sm" c="dimmed">
            {detail}
          </Text>
        )}
      </Box>
      <Group gap="xs">{children}</Group>
    </Group>
  );
}
