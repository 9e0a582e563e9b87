import { Button, Switch, Text } from '@mantine/core';
import { IconEye, IconNotes } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { EmptyState } from '../../../components/EmptyState.tsx';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { GoTo } from '../../../components/GoTo.tsx';
import { Loaded } from '../../../components/Loaded.tsx';
import { Page } from '../../../components/Page.tsx';
import { useProject } from '../../../lib/context.ts';
import { useText } from '../../../lib/language.ts';
import { useAction, useApi } from '../../../lib/queries.ts';
import { useDraft } from '../../review/state/use-draft.ts';
import { BoardView } from './BoardView.tsx';
import { Progress } from './Progress.tsx';
import { TEXT } from './text.ts';

export default function ModesScreen(): ReactNode {
  const text = useText(TEXT);
  const { to, lacksRubric, reviewersMayRead } = useProject();
  const findings = useApi('GET /projects/:project/findings');
  // Where people already score, a click on the tab must not cost a lead their blindness unasked.
  const [agreed, setAgreed] = useDraft<boolean>('seen', 'board', Boolean);
  const [cameForNotes] = useState(lacksRubric);
  const isOpen = (agreed || cameForNotes) && Boolean(findings.data?.notes);
  const board = useApi('POST /projects/:project/board', undefined, { enabled: isOpen });
  const access = useAction('PUT /projects/:project/reading/access');
  const importNotes = (
    <Button component={Link} to={to('items?import')} variant="default">
      {text.importNotes}
    </Button>
  );
  return (
    <Page title={text.title} intro={text.intro} width={1160}>
      <Loaded query={findings}>
        {(found) =>
          found.notes === 0 ? (
            <EmptyState
              icon={IconNotes}
              title={text.empty}
              actions={
                <>
                  <GoTo screen="read" />
                  {importNotes}
                </>
              }
            >
              {text.emptyHelp}
            </EmptyState>
          ) : !isOpen ? (
            <EmptyState
              icon={IconEye}
              title={text.gateTitle}
              actions={<Button onClick={() => setAgreed(true)}>{text.show}</Button>}
            >
              {text.gate(found.notes)}
            </EmptyState>
          ) : (
            <Loaded query={board}>
              {(data) => (
                <>
                  <Progress findings={data} />
                  <BoardView board={data} />
                  <Text size="sm" c="dimmed">
                    {text.notBlind}
                  </Text>
                </>
              )}
            </Loaded>
          )
        }
      </Loaded>
      <Switch
        label={text.forReviewers}
        checked={access.isPending ? access.variables.body.forReviewers : reviewersMayRead}
        onChange={({ target }) => access.mutate({ body: { forReviewers: target.checked } })}
      />
      <ErrorAlert error={access.error} />
    </Page>
  );
}
