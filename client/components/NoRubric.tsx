import { IconBook2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { defineText } from '../../server/domain/language.ts';
import { useProject } from '../lib/context.ts';
import { useText } from '../lib/language.ts';
import { EmptyState } from './EmptyState.tsx';
import { GoTo } from './GoTo.tsx';
import { Page } from './Page.tsx';

const TEXT = defineText(
  {
    title: 'There is no rubric yet',
    forLead:
      'Read some items and note what goes wrong. Then group the notes, and make a failure mode your first dimension.',
    forReader: 'The team is still finding out what goes wrong. Read some items and note what you see.',
    forOthers: 'There will be items to score once your lead has published one.',
  },
  {
    title: 'Ainda não há rubrica',
    forLead:
      'Leia alguns itens e anote o que dá errado. Depois agrupe as anotações e faça de um tipo de falha a sua primeira dimensão.',
    forReader: 'A equipe ainda está descobrindo o que dá errado. Leia alguns itens e anote o que encontrar.',
    forOthers: 'Haverá itens para avaliar quando o coordenador publicar uma.',
  },
);

/** Stands in for any screen that needs a rubric. */
export default function NoRubric({ title }: { title: string }): ReactNode {
  const text = useText(TEXT);
  const { role, reviewersMayRead } = useProject();
  const isLead = role !== 'reviewer';
  const actions = (isLead || reviewersMayRead) && (
    <>
      <GoTo screen="read" />
      {isLead && <GoTo screen="modes" secondary />}
      {isLead && <GoTo screen="firstRubric" secondary />}
    </>
  );
  return (
    <Page title={title}>
      <EmptyState icon={IconBook2} title={text.title} actions={actions}>
        {isLead ? text.forLead : reviewersMayRead ? text.forReader : text.forOthers}
      </EmptyState>
    </Page>
  );
}
