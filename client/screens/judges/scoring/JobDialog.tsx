import { Alert, Paper, Radio, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { DEFAULT_CONCURRENCY } from '../../../../server/domain/thresholds.ts';
import type { ListedVersion } from '../../../../server/judges/api/index.ts';
import type { JobScope } from '../../../../server/judges/api/judge-version.ts';
import { planSentences } from '../../../../server/judges/wording/judge-report.ts';
import { ConfirmDialog } from '../../../components/ConfirmDialog.tsx';
import { useProject } from '../../../lib/context.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import { useAction, useApi } from '../../../lib/queries.ts';
import { ConcurrencyInput, PlanWarnings } from './JobFields.tsx';
import { JOB_TEXT } from './job-text.ts';

interface Props {
  version: ListedVersion;
  resuming: boolean;
  onClose: () => void;
}

/** The dry run: what a job would cost, before anything is sent. */
export function JobDialog({ version: { id, rater, job, rubricVersion }, resuming, onClose }: Props): ReactNode {
  const text = useText(JOB_TEXT);
  const language = useLanguage();
  const isOlder = rubricVersion < useProject().version;
  const [scope, setScope] = useState<JobScope>(resuming && job ? job.scope : 'all');
  const [concurrency, setConcurrency] = useState<number | undefined>(job?.concurrency ?? DEFAULT_CONCURRENCY);
  const [allowSelfJudging, setAllowSelfJudging] = useState(resuming && Boolean(job?.allowSelfJudging));
  const plan = useApi('GET /projects/:project/judge-versions/:id/plan', { params: { id }, query: { scope } });
  const start = useAction('POST /projects/:project/judge-versions/:id/run', onClose);
  // An answer kept from an earlier opening may be out of date, so only one that has just arrived is shown.
  const estimate = plan.isFetching || plan.isError ? undefined : plan.data;

  function confirm(): void {
    if (!estimate) return void plan.refetch();
    const body = { scope, allowSelfJudging, concurrency, estimatedCalls: estimate.calls };
    // The server refuses a job that has grown past the estimate, which is then made again.
    start.mutate({ params: { id }, body }, { onError: () => plan.refetch() });
  }

  return (
    <ConfirmDialog
      title={text.title(rater)}
      confirm={text.start}
      action={{ isPending: start.isPending || plan.isFetching, error: plan.error ?? start.error }}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Radio.Group label={text.which} value={scope} onChange={(value) => setScope(value as JobScope)}>
        <Stack gap="xs" mt={6}>
          {Object.entries(text.scopes).map(([value, label]) => (
            <Radio key={value} value={value} label={label} />
          ))}
        </Stack>
      </Radio.Group>
      {plan.isFetching && (
        <Paper withBorder p="sm" mih={90} role="status" data-loading>
          <Text c="dimmed">{text.estimating}</Text>
        </Paper>
      )}
      {estimate && (
        <>
          <Paper withBorder p="sm" aria-live="polite">
            {planSentences(estimate, language).map((sentence, index) => (
              <Text key={sentence} size={index === 0 ? 'md' : 'sm'} fw={index === 0 ? 600 : undefined}>
                {sentence}
              </Text>
            ))}
            {estimate.withoutResponse > 0 && <Text size="sm">{text.withoutResponse(estimate.withoutResponse)}</Text>}
          </Paper>
          {isOlder && estimate.calls === 0 && <Alert color="yellow">{text.nothingNew}</Alert>}
          <PlanWarnings plan={estimate} allowed={allowSelfJudging} onAllow={setAllowSelfJudging} />
        </>
      )}
      <ConcurrencyInput value={concurrency} onChange={setConcurrency} />
    </ConfirmDialog>
  );
}
