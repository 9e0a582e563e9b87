import { Alert, Box, Button } from '@mantine/core';
import { IconAlertCircle, IconTrash } from '@tabler/icons-react';
import { type ReactNode, useEffect } from 'react';
import { counted, defineText } from '../../server/domain/language.ts';
import { EmptyState } from '../components/EmptyState.tsx';
import { useOutboxes } from '../components/UnsentWork.tsx';
import { useUser } from '../lib/context.ts';
import { useText } from '../lib/language.ts';
import { forgetCopies } from '../lib/outage.ts';
import { LocalStore } from '../screens/review/state/local-store.ts';

const TEXT = defineText(
  {
    deleted: (name: string) => `${name} was deleted`,
    why: 'An owner deleted the project after this tab opened it. Nothing more can be read from it or stored in it.',
    projects: 'Go to your projects',
    unstored: (count: number) =>
      `${counted('en', count, 'review of yours was', 'reviews of yours were')} not stored, because the project had been deleted.`,
    discard: 'Discard',
  },
  {
    deleted: (name) => `O projeto ${name} foi excluído`,
    why: 'Um proprietário excluiu o projeto depois que esta aba o abriu. Nada mais pode ser lido nem guardado nele.',
    projects: 'Ir para os seus projetos',
    unstored: (count) =>
      `${counted('pt', count, 'avaliação sua não foi guardada', 'avaliações suas não foram guardadas')}, porque o projeto tinha sido excluído.`,
    discard: 'Descartar',
  },
);

/** Clears what this browser keeps of a deleted project. The full load clears what the page holds. */
export function leaveDeletedProject(user: number, project: string): void {
  for (const name of ['draft', 'answer', 'seen', 'comment', 'wording', 'meeting', 'model', 'note', 'notes'])
    new LocalStore(name, { user, project }).clear();
  forgetCopies();
  location.replace('/');
}

export function DeletedProject({ slug, name }: { slug: string; name: string }): ReactNode {
  const text = useText(TEXT);
  const user = useUser();
  // They hold items' text.
  useEffect(forgetCopies, []);
  const leave = <Button onClick={() => leaveDeletedProject(user.id, slug)}>{text.projects}</Button>;
  return (
    <Box maw={720} mx="auto">
      <title>{`${text.deleted(name)} · Banca`}</title>
      <UnstoredReviews />
      <EmptyState icon={IconTrash} title={text.deleted(name)} actions={leave}>
        {text.why}
      </EmptyState>
    </Box>
  );
}

/** Reviews that waited in this browser until their project was deleted. No scoring screen is left to report them. */
export function UnstoredReviews(): ReactNode {
  const text = useText(TEXT);
  const lost = useOutboxes().flatMap((outbox) =>
    outbox.state.rejected
      .filter(({ gone, kind }) => gone && kind !== 'note' && kind !== 'read')
      .map((entry) => ({ outbox, entry })),
  );
  if (lost.length === 0) return null;
  function discard(): void {
    for (const { outbox, entry } of lost) outbox.discard(entry);
  }
  return (
    <Alert color="red" icon={<IconAlertCircle />} maw={1040} mx="auto" mb="lg">
      <div>{text.unstored(lost.length)}</div>
      <Button variant="default" size="xs" mt="xs" onClick={discard}>
        {text.discard}
      </Button>
    </Alert>
  );
}
