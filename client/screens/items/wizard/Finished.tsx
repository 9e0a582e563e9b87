import { Button } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { type ImportDecisions, type ImportPlan, openConflicts } from '../../../../server/data/api/imports.ts';
import { amounts, removalSentences } from '../../../../server/data/wording/import.ts';
import { EmptyState } from '../../../components/EmptyState.tsx';
import { GoTo } from '../../../components/GoTo.tsx';
import { useProject } from '../../../lib/context.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import { currentAddress } from '../../../lib/old-addresses.ts';
import { useApi } from '../../../lib/queries.ts';
import { TEXT } from './text.ts';

interface Props {
  plan: ImportPlan;
  decisions: ImportDecisions;
  onClose: () => void;
}

export function Finished({ plan, decisions, onClose }: Props): ReactNode {
  const text = useText(TEXT);
  const language = useLanguage();
  const { to, lacksRubric } = useProject();
  const counts = useApi('GET /projects/:project/counts').data;
  const next =
    counts &&
    (counts.judges > 0 && counts.reviewers + counts.answerKeys > 0
      ? 'verdict'
      : counts.reviewers > 1
        ? 'agreement'
        : 'score');
  const { items, ratings, correction } = plan;
  const kept = decisions.onConflict === 'keep' ? openConflicts(plan, decisions) : { items: 0, ratings: 0 };
  const totals = {
    added: { items: items.added, ratings: ratings.added, notes: plan.notes?.added },
    changed: { items: items.changed - kept.items, ratings: ratings.changed - kept.ratings, notes: plan.notes?.changed },
    kept,
  };
  const sentences = (['added', 'changed', 'kept'] as const).flatMap((key) => {
    const what = amounts(language, totals[key]);
    return what ? text[key](what) : [];
  });
  if (correction && decisions.replace !== undefined) sentences.push(...removalSentences(language, correction));
  const actions = (
    <>
      <Button variant="default" onClick={onClose} autoFocus>
        {text.close}
      </Button>
      {(plan.notes || lacksRubric) && <GoTo screen={plan.notes ? 'modes' : 'read'} />}
      {next && !plan.notes && !lacksRubric && (
        <Button component={Link} to={to(currentAddress(next))}>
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
