import { Box } from '@mantine/core';
import type { ReactNode } from 'react';

/** Lets a wide table scroll sideways on a phone, by keyboard too. */
export function Scrollable({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Box role="group" aria-label={label} tabIndex={0} pos="relative" style={{ overflowX: 'auto' }}>
      {children}
    </Box>
  );
}
