import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { defineText } from '../../server/domain/language.ts';
import { useText } from '../lib/language.ts';

const TEXT = defineText(
  { previous: 'Previous', next: 'Next', place: (page: number, pages: number) => `Page ${page} of ${pages}` },
  { previous: 'Anterior', next: 'Próxima', place: (page, pages) => `Página ${page} de ${pages}` },
);

interface Props {
  /** From 1. */
  page: number;
  pages: number;
  onChange: (page: number) => void;
}

export function Pager({ page, pages, onChange }: Props): ReactNode {
  const text = useText(TEXT);
  if (pages <= 1) return null;
  return (
    <Group justify="center" gap="sm">
      <Button variant="default" size="xs" disabled={page <= 1} onClick={() => onChange(page - 1)}>
        {text.previous}
      </Button>
      <Text size="sm" c="dimmed">
        {text.place(page, pages)}
      </Text>
      <Button variant="default" size="xs" disabled={page >= pages} onClick={() => onChange(page + 1)}>
        {text.next}
      </Button>
    </Group>
  );
}
