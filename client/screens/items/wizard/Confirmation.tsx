import { Alert, Button, Checkbox, Group, Progress, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconInfoCircle } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  type ImportDecisions,
  type ImportPlan,
  isNeedless,
  needsDecision,
} from '../../../../server/data/api/imports.ts';
import { versionSentences } from '../../../../server/data/wording/import.ts';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { Section } from '../../../components/Section.tsx';
import { useLanguage, useText } from '../../../lib/language.ts';
import { useApi } from '../../../lib/queries.ts';
import classes from '../data.module.css';
import { Decisions } from './Decisions.tsx';
import { ChangeTable, PlanSummary } from './PlanSummary.tsx';
import { TEXT } from './text.ts';

interface Props {
  plan: ImportPlan;
  warnings: string[];
  /** The decisions that the plan was made with. */
  options: ImportDecisions;
  /** A newer plan is on its way. */
  stale: boolean;
  /** A question further up the page is still open. */
  unanswered: boolean;
  /** The question whether to replace an earlier import, and its answer. */
  replacement: ReactNode;
  replaces: boolean | undefined;
  action: { isPending: boolean; error: Error | null };
  onOptions: (options: ImportDecisions) => void;
  onConfirm: (decisions: ImportDecisions) => void;
}

export function Confirmation({
  plan,
  warnings,
  options,
  stale,
  unanswered,
  replacement,
  replaces,
  action,
  onOptions,
  onConfirm,
}: Props): ReactNode {
  const text = useText(TEXT);
  const language = useLanguage();
  // A new plan may have other conflicts, so it asks again.
  const [given, setGiven] = useState<Pick<ImportDecisions, 'onConflict'> & { plan: ImportPlan }>();
  const decisions = { ...options, onConflict: given?.plan === plan ? given.onConflict : undefined };
  const needless = isNeedless(plan, decisions);
  const isSettled = !replacement || replaces !== undefined;
  const undecided = !needless && (unanswered || needsDecision(plan, decisions) || !isSettled);
  return (
    <Section title={text.summary}>
      {plan.repeats && (
        <Alert color="blue" icon={<IconInfoCircle />}>
          {text.repeats(plan.repeats.name)}
        </Alert>
      )}
      <PlanSummary plan={plan} />
      {plan.rubric && !needless && <Text size="sm">{versionSentences(language, plan.rubric).join(' ')}</Text>}
      {warnings.length > 0 && (
        <Alert color="yellow" icon={<IconAlertTriangle />} className={classes.wrap}>
          <Stack gap={6}>
            {warnings.map((warning) => (
              <div key={warning}>{warning}</div>
            ))}
          </Stack>
        </Alert>
      )}
      <ChangeTable changes={plan.changes} removals={replaces === false ? [] : (plan.correction?.removals ?? [])} />
      <Decisions
        plan={plan}
        decisions={decisions}
        replacement={replacement}
        isSettled={isSettled && !stale}
        onConflict={(onConflict) => setGiven({ plan, onConflict })}
        onOptions={(chosen) => onOptions({ ...options, ...chosen })}
      />
      {plan.raters.some(({ kind }) => kind === 'human' || kind === 'gold') && (
        <Checkbox
          label={text.picked}
          description={text.pickedHint}
          checked={options.picked ?? false}
          onChange={(event) => onOptions({ ...options, picked: event.target.checked })}
        />
      )}
      <ErrorAlert error={action.error} />
      {action.isPending ? (
        <Writing />
      ) : (
        <Group gap="sm">
          <Button size="md" loading={stale} disabled={needless || undecided} onClick={() => onConfirm(decisions)}>
            {text.confirm}
          </Button>
          {undecided && (
            <Text size="sm" c="dimmed">
              {text.decide}
            </Text>
          )}
        </Group>
      )}
    </Section>
  );
}

function Writing(): ReactNode {
  const text = useText(TEXT);
  const share = useApi('GET /projects/:project/imports/progress', {}, { poll: () => 400 }).data?.share ?? null;
  return (
    <div role="status">
      <Text size="sm" mb={6}>
        {share === null ? text.writing : `${text.writing} ${Math.floor(share * 100)}%`}
      </Text>
      <Progress aria-label={text.writing} value={(share ?? 1) * 100} animated={share === null} />
    </div>
  );
}
