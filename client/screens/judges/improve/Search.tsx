import { Alert, Button, Group, Progress, Stack, Text } from '@mantine/core';
import { IconSparkles } from '@tabler/icons-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { ImproveJob, ProjectPlan } from '../../../../server/calibration/api/improvement.ts';
import { lackingSentence } from '../../../../server/calibration/wording/improvement.ts';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { Loaded } from '../../../components/Loaded.tsx';
import { Section } from '../../../components/Section.tsx';
import { useLanguage, useText } from '../../../lib/language.ts';
import { queryClient, useAction, useApi } from '../../../lib/queries.ts';
import { useOpenJudge } from '../use-judges.ts';
import { SearchDialog } from './SearchDialog.tsx';
import { SearchResult } from './SearchResult.tsx';
import { SEARCH_TEXT } from './search-text.ts';
import { TEXT } from './text.ts';

const lacks = ({ lacking }: ProjectPlan): number => lacking.dev + lacking.validation;

function MoreLabels({ id, plan }: { id: number; plan: ProjectPlan }): ReactNode {
  const text = useText(SEARCH_TEXT);
  const queue = useAction('POST /projects/:project/judges/:id/improvement/labels');
  const { queued, canQueue } = plan;
  return (
    <>
      <Text>{lackingSentence(plan, useLanguage())}</Text>
      {queued > 0 && <Text size="sm">{text.queued(queued)}</Text>}
      {queued + canQueue < lacks(plan) && <Text size="sm">{text.noItemsLeft}</Text>}
      <ErrorAlert error={queue.error} />
      {canQueue > 0 && (
        <Group>
          <Button loading={queue.isPending} onClick={() => queue.mutate({ params: { id } })}>
            {text.queue(canQueue)}
          </Button>
        </Group>
      )}
    </>
  );
}

function Running({ id, job: { calls, budget, step, stopping } }: { id: number; job: ImproveJob }): ReactNode {
  const text = useText(SEARCH_TEXT);
  const cancel = useAction('DELETE /projects/:project/judges/:id/improvement/run');
  return (
    <>
      <Stack gap={6}>
        <Text role="status">{stopping ? text.stopping : text.steps[step]}…</Text>
        <Progress value={(100 * calls) / budget} aria-label={text.progress} />
        <Text size="sm" c="dimmed">
          {text.calls(calls, budget)}
        </Text>
      </Stack>
      <ErrorAlert error={cancel.error} />
      <Group>
        <Button
          variant="default"
          loading={cancel.isPending}
          disabled={stopping}
          onClick={() => cancel.mutate({ params: { id } })}
        >
          {text.cancel}
        </Button>
      </Group>
    </>
  );
}

/** The one button, and all that follows it. `id` is the judge's. */
export function Search({ id }: { id: number }): ReactNode {
  const [text, single, language] = [useText(SEARCH_TEXT), useText(TEXT), useLanguage()];
  const { judge } = useOpenJudge();
  const params = { id };
  const status = useApi(
    'GET /projects/:project/judges/:id/improvement',
    { params },
    { poll: (data) => (data?.job?.state === 'running' ? 700 : false) },
  );
  const job = status.data?.job ?? undefined;
  const isRunning = job?.state === 'running';
  useEffect(() => (isRunning ? () => void queryClient.invalidateQueries() : undefined), [isRunning]);
  const planned = useApi(
    'GET /projects/:project/judges/:id/improvement/plan',
    { params },
    { enabled: status.isSuccess && !isRunning },
  );
  const found = useApi(
    'GET /projects/:project/judges/:id/improvement/result',
    { params },
    { enabled: job?.state === 'done' },
  );
  const discard = useAction('DELETE /projects/:project/judges/:id/improvement');
  const [asking, setAsking] = useState(false);
  const title = single.improve(judge.inUse);
  const plan = planned.data;
  const cut = job && job.state !== 'running' && job.state !== 'done' ? job : undefined;
  const dialog = asking && plan && <SearchDialog id={id} plan={plan} earlier={cut} onClose={() => setAsking(false)} />;

  if (!status.isSuccess) return <Loaded query={status}>{() => null}</Loaded>;
  if (isRunning) {
    return (
      <Section title={title}>
        <Running id={id} job={job} />
      </Section>
    );
  }
  if (job?.state === 'done') {
    const again = plan && lacks(plan) === 0 && (
      <Button variant="subtle" onClick={() => setAsking(true)}>
        {text.again}
      </Button>
    );
    return (
      <>
        <Loaded query={found}>
          {({ result }) => result && <SearchResult id={id} job={job} result={result} again={again} />}
        </Loaded>
        {dialog}
      </>
    );
  }
  if (!plan) return <Loaded query={planned}>{() => null}</Loaded>;
  if (lacks(plan) > 0) {
    return (
      <Section title={title}>
        <MoreLabels id={id} plan={plan} />
      </Section>
    );
  }
  return (
    <Section title={title} intro={text.intro(plan.labels.dev, plan.labels.validation)}>
      {cut && (
        <Alert
          color={cut.state === 'stopped' ? 'red' : 'yellow'}
          title={text.ended[cut.state as keyof typeof text.ended]}
        >
          {cut.cause?.[language]} {text.kept(cut.calls)}
        </Alert>
      )}
      <ErrorAlert error={discard.error} />
      <Group gap="xs">
        <Button leftSection={<IconSparkles size={16} />} onClick={() => setAsking(true)}>
          {cut ? text.resume : text.improve}
        </Button>
        {cut && (
          <Button variant="default" loading={discard.isPending} onClick={() => discard.mutate({ params })}>
            {text.discard}
          </Button>
        )}
      </Group>
      {dialog}
    </Section>
  );
}
