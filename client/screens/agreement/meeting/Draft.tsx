import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { diffRubrics } from '../../../../server/domain/rubric-diff.ts';
import { meetingSummary } from '../../../../server/reviewing/wording/meeting-summary.ts';
import { ConfirmDialog } from '../../../components/ConfirmDialog.tsx';
import { DownloadMenu } from '../../../components/report/DownloadMenu.tsx';
import { Report } from '../../../components/report/Report.tsx';
import { Section } from '../../../components/Section.tsx';
import { downloadUrl } from '../../../lib/api.ts';
import { useProject } from '../../../lib/context.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import { useAction } from '../../../lib/queries.ts';
import { RubricDiff } from '../../rubric/RubricDiff.tsx';
import { useHold, useMeeting } from './context.ts';
import { TEXT } from './text.ts';

/** The changes so far, which everyone in the meeting sees. */
export function Draft(): ReactNode {
  const text = useText(TEXT);
  const { draft, mayEdit, params } = useMeeting();
  const [finishing, setFinishing] = useState(false);
  useHold(finishing);
  const finish = useAction('POST /projects/:project/rounds/:id/finish', () => scrollTo(0, 0));
  const changed = diffRubrics(draft.before, draft.after).length > 0;
  const diff = changed && <RubricDiff before={draft.before} after={draft.after} />;
  if (!changed && !mayEdit) return null;
  return (
    <Section title={text.draft} intro={changed ? text.draftHelp : text.draftEmpty}>
      {diff}
      {mayEdit && (
        <Group>
          <Button variant={changed ? 'filled' : 'default'} onClick={() => setFinishing(true)}>
            {text.finish}
          </Button>
        </Group>
      )}
      {finishing && (
        <ConfirmDialog
          title={text.finish}
          confirm={changed ? text.publish(draft.version + 1) : text.finish}
          action={finish}
          onConfirm={() => finish.mutate({ params, body: { stamp: draft.stamp } })}
          onClose={() => setFinishing(false)}
        >
          <Text>{changed ? text.finishWhat(draft.version + 1) : text.finishUnchanged}</Text>
          {diff}
        </ConfirmDialog>
      )}
    </Section>
  );
}

export function Summary(): ReactNode {
  const [text, language, meeting] = [useText(TEXT), useLanguage(), useMeeting()];
  const { to, role } = useProject();
  const href = (format: 'html' | 'md'): string =>
    downloadUrl('GET /projects/:project/rounds/:id/summary', { params: meeting.params, query: { format } });
  return (
    <Section title={text.summary} actions={<DownloadMenu href={href} />}>
      <Report content={meetingSummary(meeting, language).blocks} />
      {role !== 'reviewer' && (
        <Group gap="xs">
          <Button component={Link} to={to('agreement/rounds?new')}>
            {text.nextRound}
          </Button>
          <Button component={Link} to={to('agreement')} variant="default">
            {text.seeAgreement}
          </Button>
        </Group>
      )}
    </Section>
  );
}
