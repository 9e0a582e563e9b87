import { Alert } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';

/** Shows nothing while there is no error. */
export function ErrorAlert({ error, children }: { error: Error | null | undefined; children?: ReactNode }): ReactNode {
  if (!error) return null;
  return (
    <Alert color="red" icon={<IconAlertCircle />} styles={{ message: { whiteSpace: 'pre-line' } }}>
      <div>{error.message}</div>
      {children}
    </Alert>
  );
}
