import { Checkbox, Paper, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type ImproveJob, MAX_BUDGET, type SearchPlan } from '../../../../server/calibration/api/improvement.ts';
import { costSentences } from '../../../../server/calibration/wording/improvement.ts';
import { DEFAULT_CONCURRENCY } from '../../../../server/domain/thresholds.ts';
import { ConfirmDialog } from '../../../components/ConfirmDialog.tsx';
import { Fold } from '../../../components/Fold.tsx';
import { ModelFields, shownConnection } from '../../../components/models/ModelFields.tsx';
import { NumberInput } from '../../../components/NumberInput.tsx';
import { useLanguage, useText } from '../../../lib/language.ts';
import { useAction } from '../../../lib/queries.ts';
import { ConcurrencyInput, PlanWarnings } from '../scoring/JobFields.tsx';
import { useOpenJudge } from '../use-judges.ts';
import { SEARCH_TEXT } from './search-text.ts';
import { TEXT } from './text.ts';

interface Props {
  id: number;
  plan: SearchPlan;
  /** The search to resume. */
  earlier: ImproveJob | undefined;
  onClose: () => void;
}

/** The budget and what it would cost, before anything is sent. */
export function SearchDialog({ id, plan, earlier, onClose }: Props): ReactNode {
  const [text, language] = [useText(SEARCH_TEXT), useLanguage()];
  const { judge, connections } = useOpenJudge();
  const [budget, setBudget] = useState<number | undefined>(earlier?.budget ?? plan.fullBudget);
  const [concurrency, setConcurrency] = useState<number | undefined>(earlier?.concurrency ?? DEFAULT_CONCURRENCY);
  const [allowSelfJudging, setAllowSelfJudging] = useState(earlier?.allowSelfJudging ?? false);
  const [reviser, setReviser] = useState<{ connection?: string; model: string } | undefined>(earlier?.reviser);
  const start = useAction('POST /projects/:project/judges/:id/improvement/run', onClose);

  function confirm(): void {
    const chosen = reviser && { connection: shownConnection(connections, reviser.connection), model: reviser.model };
    start.mutate({ params: { id }, body: { calls: budget!, concurrency, allowSelfJudging, reviser: chosen } });
  }

  return (
    <ConfirmDialog
      title={useText(TEXT).improve(judge.inUse)}
      confirm={earlier ? text.resume : text.start}
      action={start}
      onConfirm={confirm}
      onClose={onClose}
    >
      <NumberInput
        label={text.budget}
        description={[text.budgetHint(plan.leastBudget), earlier?.calls ? text.spent(earlier.calls) : []]
          .flat()
          .join(' ')}
        value={budget}
        onChange={setBudget}
        min={plan.leastBudget}
        max={MAX_BUDGET}
        whole
        required
        withAsterisk={false}
        data-autofocus
      />
      {budget !== undefined && (
        <Paper withBorder p="sm" aria-live="polite">
          {costSentences(plan, budget, language).map((sentence, index) => (
            <Text key={sentence} size={index === 0 ? 'md' : 'sm'} fw={index === 0 ? 600 : undefined}>
              {sentence}
            </Text>
          ))}
        </Paper>
      )}
      <PlanWarnings plan={plan} allowed={allowSelfJudging} onAllow={setAllowSelfJudging} />
      <Fold title={text.more}>
        <Stack mt="sm">
          <Checkbox
            label={text.reviser}
            description={text.reviserHint}
            checked={reviser !== undefined}
            onChange={({ target }) => setReviser(target.checked ? { model: '' } : undefined)}
          />
          {reviser && (
            <ModelFields
              connections={connections}
              wanted={reviser.connection}
              onConnection={(connection) => setReviser({ ...reviser, connection })}
              model={reviser.model}
              onModel={(model) => setReviser({ ...reviser, model })}
            />
          )}
          <ConcurrencyInput value={concurrency} onChange={setConcurrency} />
        </Stack>
      </Fold>
    </ConfirmDialog>
  );
}
