import { Button } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ImportPlan } from '../../../../server/domain/imports.ts';
import { amounts } from '../../../../server/report/import-text.ts';
import { EmptyState } from '../../../components/EmptyState.tsx';
import { useProject } from '../../../lib/context.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import { useApi } from '../../../lib/queries.ts';
import { TEXT } from './text.ts';

export function Finished({ plan, onClose }: { plan: ImportPlan; onClose: () => void }): ReactNode {
  const text = useText(TEXT);
  const language = useLanguage();
  const { to } = useProject();
  const counts = useApi('GET /projects/:project/counts').data;
  const next =
    counts &&
    (counts.judges > 0 && counts.reviewers + counts.answerKeys > 0
      ? 'verdict'
      : counts.reviewers > 1
        ? 'agreement'
        : 'score');
  const sentences = (['added', 'changed'] as const).flatMap((key) => {
    const what = amounts(language, { items: plan.items[key], ratings: plan.ratings[key] });
    return what ? text[key](what) : [];
  });
  const actions = (
    <>
      <Button variant="default" onClick={onClose} autoFocus>
        {text.backToData}
      </Button>
      {next && (
        <Button component={Link} to={to(next)}>
          {text.next[next]}
        </Button>
      )}
    </>
  );
  return (
    <EmptyState icon={IconCheck} title={text.done} actions={actions}>
      {sentences.join(' ') || text.nothingNew}
    </EmptyState>
  );
}
