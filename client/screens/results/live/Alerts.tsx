import { Alert, Anchor } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addDays } from '../../../../server/domain/days.ts';
import type { Alert as Found, TrafficStatus } from '../../../../server/monitoring/api/types.ts';
import {
  alertSentence,
  alertTitle,
  stoppedSentence,
  stoppedTitle,
} from '../../../../server/monitoring/wording/alerts.ts';
import { Fold } from '../../../components/Fold.tsx';
import { ItemsLink } from '../../../components/ItemsLink.tsx';
import { useProject } from '../../../lib/context.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import { useApi } from '../../../lib/queries.ts';
import { TEXT } from './text.ts';

const RECENT_DAYS = 14;

interface Props {
  alerts: Found[];
  status: TrafficStatus;
  /** Away from the chart, each leads to it, and the earlier ones are left out. */
  elsewhere?: boolean;
}

export function Alerts({ alerts, status: { stopped, today, problem }, elsewhere }: Props): ReactNode {
  const [text, language] = [useText(TEXT), useLanguage()];
  const toDays = (
    <Anchor component={Link} to={useProject().to('results/live')} inherit underline="always">
      {text.seeDays}
    </Anchor>
  );
  const recent = alerts.filter(({ day }) => day >= addDays(today, -RECENT_DAYS)).reverse();
  const earlier = alerts.filter((alert) => !recent.includes(alert)).reverse();
  const keyOf = ({ kind, dimension, day }: Found): string => `${kind} ${day} ${dimension}`;
  return (
    <>
      {problem && (
        <Alert color="yellow" role="note" title={text.heldUp} icon={<IconAlertTriangle />}>
          {problem[language]} {elsewhere && toDays}
        </Alert>
      )}
      {stopped && (
        <Alert color="gray" role="note" title={stoppedTitle(stopped, language)} icon={<IconAlertTriangle />}>
          {stoppedSentence(stopped, language)} {elsewhere && toDays}
        </Alert>
      )}
      {recent.map((alert) => (
        <Alert
          key={keyOf(alert)}
          color={alert.kind === 'quality' ? 'red' : 'yellow'}
          role="note"
          title={alertTitle(alert, language)}
          icon={<IconAlertTriangle />}
        >
          {alertSentence(alert, language)}{' '}
          {elsewhere ? (
            toDays
          ) : (
            <ItemsLink field="day" value={alert.day}>
              {text.seeItems}
            </ItemsLink>
          )}
        </Alert>
      ))}
      {!elsewhere && earlier.length > 0 && (
        <Fold title={text.earlier(earlier.length)}>
          {earlier.map((alert) => (
            <p key={keyOf(alert)}>{alertSentence(alert, language)}</p>
          ))}
        </Fold>
      )}
    </>
  );
}

export function HomeAlerts(): ReactNode {
  const status = useApi('GET /projects/:project/traffic').data;
  const { alerts = [] } = useApi('GET /projects/:project/alerts').data ?? {};
  return status && <Alerts alerts={alerts} status={status} elsewhere />;
}
