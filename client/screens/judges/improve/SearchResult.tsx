import { Alert, Badge, Button, Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ImproveJob, ImprovementResult } from '../../../../server/calibration/api/improvement.ts';
import type { Gain } from '../../../../server/calibration/api/results.ts';
import {
  attemptsTable,
  diffOf,
  IMPROVE_TEXT,
  searchNotes,
} from '../../../../server/calibration/wording/improvement.ts';
import { gainsTable, validationLegend, whyRecommended } from '../../../../server/calibration/wording/validation.ts';
import type { Estimate } from '../../../../server/domain/estimate.ts';
import type { ListedVersion } from '../../../../server/judges/api/index.ts';
import { formats } from '../../../../server/platform/render/format.ts';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { Fold } from '../../../components/Fold.tsx';
import { Answer } from '../../../components/report/Answer.tsx';
import { Report } from '../../../components/report/Report.tsx';
import { useLanguage, useText } from '../../../lib/language.ts';
import { useAction } from '../../../lib/queries.ts';
import { Figure } from '../Figure.tsx';
import { JOB_TEXT } from '../scoring/job-text.ts';
import { useOpenJudge } from '../use-judges.ts';
import { RollBackButton } from '../versions/InUseButtons.tsx';
import { ItemList } from './ItemList.tsx';
import classes from './improve.module.css';
import { SEARCH_TEXT } from './search-text.ts';
import { TEXT } from './text.ts';

interface Props {
  id: number;
  job: ImproveJob;
  result: ImprovementResult;
  /** The button that starts another search. */
  again: ReactNode;
}

function BeforeAndAfter({
  gain,
  people,
  named,
}: {
  gain: Gain;
  people: Estimate | undefined;
  named: boolean;
}): ReactNode {
  const [text, { columns, meanError }] = [useText(SEARCH_TEXT), useText(IMPROVE_TEXT)];
  const format = formats(useLanguage());
  const isInterval = gain.scale === 'interval';
  return (
    <Stack gap={6}>
      {named && <Title order={3}>{gain.name}</Title>}
      <SimpleGrid cols={{ base: 2, sm: 3 }}>
        {(['before', 'after'] as const).map((side) => {
          const { accuracy, mae } = gain[side];
          return (
            <Figure
              key={side}
              name={isInterval ? `${columns[side]}: ${meanError}` : columns[side]}
              value={isInterval ? format.number(mae.value, 2) : format.percent(accuracy.value)}
            >
              {isInterval ? format.range(mae, 2) : `${format.percentRange(accuracy)}%`}, {text.onItems(gain.items)}
            </Figure>
          );
        })}
        {!isInterval && people && (
          <Figure name={columns.people} value={format.percent(people.value)}>
            {people.value !== null ? `${format.percentRange(people)}%: ${text.samePeople}` : text.noPeople}
          </Figure>
        )}
      </SimpleGrid>
    </Stack>
  );
}

function WhatChanged({ result }: Pick<Props, 'result'>): ReactNode {
  const [text, shared, language] = [useText(SEARCH_TEXT), useText(IMPROVE_TEXT), useLanguage()];
  return (
    <Stack gap="xs">
      <Title order={3}>{shared.changes}</Title>
      {diffOf(result, result.rubric, language).map(({ title, lines }) => (
        <div key={title + lines[0]!.text}>
          {title && (
            <Text size="sm" fw={600} mb={4}>
              {title}
            </Text>
          )}
          <ul className={classes.diff}>
            {lines.map((line) => (
              <li key={line.added + line.text} data-added={line.added}>
                <b role="img" aria-label={line.added ? text.added : text.removed}>
                  {line.added ? '+' : '−'}
                </b>
                {line.text}
              </li>
            ))}
          </ul>
        </div>
      ))}
      <Text size="sm">{shared.tokens(result.tokens.before, result.tokens.after)}</Text>
    </Stack>
  );
}

function Choice({ version, recommended }: { version: ListedVersion; recommended: boolean }): ReactNode {
  const [text, { inUse }] = [useText(SEARCH_TEXT), useText(TEXT)];
  const { at } = useOpenJudge();
  const use = useAction('PUT /projects/:project/judge-versions/:id/current');
  if (version.current) {
    return (
      <>
        <Badge size="lg">{inUse}</Badge>
        <Button component={Link} to={at('use', { version: undefined })}>
          {text.toWork}
        </Button>
        <RollBackButton version={version} />
      </>
    );
  }
  return (
    <>
      <Button
        variant={recommended ? 'filled' : 'default'}
        loading={use.isPending}
        onClick={() => use.mutate({ params: { id: version.id } })}
      >
        {recommended ? text.use : text.useAnyway}
      </Button>
      <ErrorAlert error={use.error} />
    </>
  );
}

/** What a search found, and the choice between Use and Discard. */
export function SearchResult({ id, job, result, again }: Props): ReactNode {
  const [text, shared, single, language] = [useText(SEARCH_TEXT), useText(IMPROVE_TEXT), useText(TEXT), useLanguage()];
  const { failed } = useText(JOB_TEXT);
  const discard = useAction('DELETE /projects/:project/judges/:id/improvement');
  const check = useAction('POST /projects/:project/calibrations/:id/checks');
  const { validation, against, outdated, people, rubric } = result;
  const version = useOpenJudge().versions.find((one) => one.id === result.versionId);
  const recommended = Boolean(validation?.recommended && !outdated);
  const gains = validation?.dimensions.filter(({ items }) => items > 0) ?? [];
  const answer =
    !version || !validation
      ? { headline: shared.nothing, gloss: `${shared.nothingWhy} ${text.stays(result.base)}` }
      : outdated
        ? {
            headline: single.outdated,
            gloss: `${single.whyOutdated[outdated](against)} ${single.wasCompared(against)}`,
          }
        : {
            headline: text[recommended ? 'better' : 'unproven'](version.rater, against),
            gloss: whyRecommended(validation, language),
          };
  return (
    <Answer tone={recommended ? 'good' : outdated ? 'warn' : 'muted'} {...answer}>
      {gains.map((gain) => (
        <BeforeAndAfter
          key={gain.dimension}
          gain={gain}
          people={people[gain.dimension]}
          named={rubric.dimensions.length > 1}
        />
      ))}
      {version && <WhatChanged result={result} />}
      {job.failed > 0 && (
        <Alert color="yellow" title={failed(job.failed)}>
          {job.cause?.[language]}
        </Alert>
      )}
      <Stack gap="xs">
        {(['fixed', 'broken'] as const).map((kind) => {
          const total = gains.reduce((sum, gain) => sum + gain[kind], 0);
          if (!version || outdated) return null;
          return total === 0 ? (
            <Text key={kind} size="sm" c="dimmed">
              {text[kind](0)}
            </Text>
          ) : (
            <Fold key={kind} title={text[kind](total)}>
              <ItemList items={result[kind]} total={total} />
            </Fold>
          );
        })}
        <Fold title={validation ? text.details : shared.tried}>
          <Report
            content={[
              attemptsTable(result.attempts, rubric, language),
              validation && [gainsTable(validation, language), validationLegend(language)],
            ]}
          />
        </Fold>
      </Stack>
      <Text size="sm" c="dimmed">
        {[
          text.took(job.calls),
          ...searchNotes(result, language),
          ...job.notices.map((notice) => notice[language]),
        ].join(' ')}
      </Text>
      <ErrorAlert error={discard.error ?? check.error} />
      <Group gap="xs">
        {version && <Choice version={version} recommended={recommended} />}
        {version && outdated && (
          <Button
            variant="default"
            loading={check.isPending}
            onClick={() => check.mutate({ params: { id: version.id } })}
          >
            {single.checkAgain}
          </Button>
        )}
        <Button variant="default" loading={discard.isPending} onClick={() => discard.mutate({ params: { id } })}>
          {version && !version.current ? text.discard : text.close}
        </Button>
        {!(version && !version.current && recommended) && again}
      </Group>
    </Answer>
  );
}
