import { Paper, Text } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Standing } from '../../../server/reports/api/standing.ts';
import { judgePage } from '../../components/GoTo.tsx';
import { ItemsLink } from '../../components/ItemsLink.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Page } from '../../components/Page.tsx';
import { Note } from '../../components/report/Note.tsx';
import { Outdated } from '../../components/report/Outdated.tsx';
import { useProject } from '../../lib/context.ts';
import { useLanguage, useText } from '../../lib/language.ts';
import { useApi } from '../../lib/queries.ts';
import { HomeAlerts } from '../results/live/Alerts.tsx';
import { Checklist } from './Checklist.tsx';
import { Discovery } from './Discovery.tsx';
import { FACTS, FactIcon } from './FactIcon.tsx';
import classes from './home.module.css';
import { NextPanel } from './NextPanel.tsx';
import { nextStep } from './next-step.ts';
import { TEXT } from './text.ts';

export default function HomeScreen(): ReactNode {
  const { name, rubric, lacksRubric } = useProject();
  const standing = useApi('GET /projects/:project/standing');
  const people = useApi('GET /projects/:project/people');
  return (
    <Page title={name} intro={rubric.task} width={860}>
      <Loaded query={standing}>
        {(data) =>
          data.items === 0 ? (
            <Checklist goal={data.goal} />
          ) : lacksRubric ? (
            <Discovery />
          ) : (
            <>
              <Outdated source={data.source} />
              <HomeAlerts />
              <ThreeFacts standing={data} />
              <Loaded query={people}>{({ members }) => <Next standing={data} members={members.length} />}</Loaded>
              <Size {...data} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function ThreeFacts({ standing: { facts, judge } }: { standing: Standing }): ReactNode {
  const [text, language] = [useText(TEXT), useLanguage()];
  const { to } = useProject();
  const screens = {
    quality: 'results',
    agreement: 'agreement',
    judge: judgePage({ judge: judge?.name, dimension: judge?.dimension }),
  };
  return (
    <Paper component="ul" withBorder className={classes.list}>
      {FACTS.map((name) => (
        <li key={name} className={classes.fact}>
          <FactIcon name={name} tone={facts[name].tone} size={38} />
          <div className={classes.words}>
            <h2 className={classes.question}>{text.questions[name]}</h2>
            <Link to={to(screens[name])} className={classes.answer}>
              {facts[name].sentence[language]}
            </Link>
            <Note words={facts[name].detail[language]} />
          </div>
          <IconChevronRight size={18} className={classes.arrow} aria-hidden />
        </li>
      ))}
    </Paper>
  );
}

function Size({ items, reviewed }: Standing): ReactNode {
  const text = useText(TEXT);
  return (
    <Text size="sm" c="dimmed">
      <ItemsLink>{text.items(items)}</ItemsLink>
      {reviewed > 0 && (
        <>
          {' · '}
          <ItemsLink show="reviewed">{text.reviewed(reviewed)}</ItemsLink>
        </>
      )}
    </Text>
  );
}

function Next({ standing, members }: { standing: Standing; members: number }): ReactNode {
  return <NextPanel {...nextStep({ ...standing, members }, useLanguage())} />;
}
