import { Button } from '@mantine/core';
import { IconCircleCheck, IconMessages } from '@tabler/icons-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Link } from 'react-router';
import { defineText } from '../../../server/domain/language.ts';
import type { ScoringTasks } from '../../../server/reviewing/api/scoring.ts';
import { EmptyState } from '../../components/EmptyState.tsx';
import { useProject } from '../../lib/context.ts';
import { useText } from '../../lib/language.ts';
import { useApi } from '../../lib/queries.ts';

const POLL_MS = 3000;

const TEXT = defineText(
  {
    finished: (name: string) => `You have finished round ${name}`,
    finishedHelp: 'Everyone’s scores open when the lead closes it. Until then, please do not discuss the items.',
    closed: (name: string) => `Round ${name} is closed`,
    closedHelp: 'See how the others scored the same items, and talk the differences through.',
    meeting: 'Open the meeting',
    progress: 'See who has finished',
    history: 'See my reviews',
    goOn: 'Score other items',
  },
  {
    finished: (name) => `Você terminou a rodada ${name}`,
    finishedHelp:
      'As notas de todos se abrem quando o coordenador a encerrar. Até lá, não comente os itens com os colegas.',
    closed: (name) => `A rodada ${name} foi encerrada`,
    closedHelp: 'Veja as notas que os outros deram aos mesmos itens e discuta as diferenças.',
    meeting: 'Abrir a reunião',
    progress: 'Ver quem terminou',
    history: 'Ver minhas avaliações',
    goOn: 'Avaliar outros itens',
  },
);

interface Props {
  round: NonNullable<ScoringTasks['round']>;
  /** The round has closed, or another has begun. */
  onChange: () => void;
  /** Absent when the ordinary queue is empty. */
  onGoOn: (() => void) | undefined;
}

/** A pause before the ordinary queue, whose items are better scored once the rubric has been reworded. */
export default function AfterRound({ round, onChange, onGoOn }: Props): ReactNode {
  const text = useText(TEXT);
  const { to, role } = useProject();
  const { data } = useApi('GET /projects/:project/rounds', undefined, { poll: () => POLL_MS });
  const states = data?.rounds.map(({ state }) => state).join();
  const changed = useEffectEvent(onChange);
  useEffect(() => {
    if (states !== undefined) changed();
  }, [states]);

  const [path, label] = !round.isOpen
    ? [`agreement/rounds/${round.id}`, text.meeting]
    : role === 'reviewer'
      ? ['review/history', text.history]
      : ['agreement/rounds', text.progress];
  const actions = (
    <>
      <Button component={Link} to={to(path)} variant={path === 'review/history' ? 'default' : 'filled'}>
        {label}
      </Button>
      {onGoOn && (
        <Button variant="default" onClick={onGoOn}>
          {text.goOn}
        </Button>
      )}
    </>
  );
  return round.isOpen ? (
    <EmptyState icon={IconCircleCheck} title={text.finished(round.name)} actions={actions}>
      {text.finishedHelp}
    </EmptyState>
  ) : (
    <EmptyState icon={IconMessages} title={text.closed(round.name)} actions={actions}>
      {text.closedHelp}
    </EmptyState>
  );
}
