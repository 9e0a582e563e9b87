import { Badge, Button } from '@mantine/core';
import { IconMessages } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, Route, Routes, useSearchParams } from 'react-router';
import { roundTitle } from '../../../../server/domain/rounds.ts';
import type { RoundSummary } from '../../../../server/reviewing/api/rounds.ts';
import { EmptyState } from '../../../components/EmptyState.tsx';
import { Loaded } from '../../../components/Loaded.tsx';
import { Page } from '../../../components/Page.tsx';
import { Row, Rows } from '../../../components/Rows.tsx';
import { Section } from '../../../components/Section.tsx';
import { useProject } from '../../../lib/context.ts';
import { formatDate, useLanguage, useText } from '../../../lib/language.ts';
import { useApi } from '../../../lib/queries.ts';
import { MeetingPage } from '../meeting/MeetingPage.tsx';
import { FirstRound, NewRoundDialog } from './NewRound.tsx';
import { OpenRound } from './OpenRound.tsx';
import { TEXT } from './text.ts';

const POLL_MS = 4000;

export default function RoundsScreen(): ReactNode {
  return (
    <Routes>
      <Route path=":id" element={<MeetingPage />} />
      <Route path="*" element={<Rounds />} />
    </Routes>
  );
}

function Rounds(): ReactNode {
  const text = useText(TEXT);
  const isLead = useProject().role !== 'reviewer';
  const [search, setSearch] = useSearchParams();
  const query = useApi('GET /projects/:project/rounds', undefined, { poll: () => POLL_MS });
  const rounds = query.data?.rounds ?? [];
  const open = rounds.find(({ state }) => state === 'open');
  const closed = rounds.filter((round) => round !== open);
  const source = search.get('new') === 'rescore' ? 'rescore' : undefined;
  const mayStart = isLead && query.data && !open && (closed.length > 0 || source !== undefined);
  const next = mayStart && (
    <Button
      variant={awaitsMeeting(closed[0]) ? 'default' : 'filled'}
      onClick={() => setSearch('new', { replace: true })}
    >
      {text.next}
    </Button>
  );
  return (
    <Page title={text.title} intro={text.intro} actions={next} width={860}>
      <Loaded query={query}>
        {() => (
          <>
            {open && <OpenRound round={open} />}
            {closed.length > 0 && <ClosedRounds rounds={closed} />}
            {rounds.length === 0 &&
              (isLead ? (
                !source && <FirstRound />
              ) : (
                <EmptyState icon={IconMessages} title={text.none}>
                  {text.noneHelp}
                </EmptyState>
              ))}
            {mayStart && search.has('new') && (
              <NewRoundDialog source={source} onClose={() => setSearch({}, { replace: true })} />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

/** A file's round has had its meeting elsewhere, if at all. */
const awaitsMeeting = (round: RoundSummary | undefined): boolean =>
  round?.state === 'closed' && round.source !== 'file';

function ClosedRounds({ rounds }: { rounds: RoundSummary[] }): ReactNode {
  const [text, language] = [useText(TEXT), useLanguage()];
  const { to, role } = useProject();
  const agreement = role !== 'reviewer' && (
    <Button component={Link} to={to('agreement')} variant="default">
      {text.didItWork}
    </Button>
  );
  return (
    <Section title={text.past} actions={agreement}>
      <Rows>
        {rounds.map((round, place) => {
          const { id, name, items, version, state, published, createdAt } = round;
          const origin = version === null ? [text.fromFile] : [text.version(version), formatDate(createdAt)];
          return (
            <Row key={id} title={roundTitle(name, language)} detail={[text.items(items), ...origin].join(' · ')}>
              {awaitsMeeting(round) && <Badge color="yellow">{text.meetingOpen}</Badge>}
              {state === 'finished' && (
                <Badge color="gray">{published ? text.published(published) : text.unchanged}</Badge>
              )}
              <Button
                component={Link}
                to={to(`agreement/rounds/${id}`)}
                variant={place === 0 && awaitsMeeting(round) ? 'filled' : 'default'}
              >
                {state === 'finished' ? text.readSummary : text.openMeeting}
              </Button>
            </Row>
          );
        })}
      </Rows>
    </Section>
  );
}
