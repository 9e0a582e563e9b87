import { Alert, Button, Checkbox, Group, Progress, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconInfoCircle } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { type ImportDecisions, type ImportPlan, isNeedless, needsDecision } from '../../../../server/domain/imports.ts';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { Section } from '../../../components/Section.tsx';
import { useText } from '../../../lib/language.ts';
import { useApi } from '../../../lib/queries.ts';
import classes from '../data.module.css';
import { type Answers, Decisions } from './Decisions.tsx';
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
  action,
  onOptions,
  onConfirm,
}: Props): ReactNode {
  const text = useText(TEXT);
  const [given, setGiven] = useState<{ plan: ImportPlan; answers: Answers }>();
  const answers = given?.plan === plan ? given.answers : options.replace === undefined ? {} : { supersede: true };
  const decisions = {
    ...options,
    replace: answers.supersede ? plan.correction?.id : undefined,
    onConflict: answers.onConflict,
  };
  const needless = isNeedless(plan, decisions);
  const undecided =
    !needless && (unanswered || needsDecision(plan, decisions) || (plan.correction && answers.supersede === undefined));
  return (
    <Section title={text.summary}>
      {plan.repeats && (
        <Alert color="blue" icon={<IconInfoCircle />}>
          {text.repeats(plan.repeats.name)}
        </Alert>
      )}
      <PlanSummary plan={plan} />
      {warnings.length > 0 && (
        <Alert color="yellow" icon={<IconAlertTriangle />} className={classes.wrap}>
          <Stack gap={6}>
            {warnings.map((warning) => (
              <div key={warning}>{warning}</div>
            ))}
          </Stack>
        </Alert>
      )}
      <ChangeTable
        changes={plan.changes}
        removals={answers.supersede === false ? [] : (plan.correction?.removals ?? [])}
      />
      <Decisions
        plan={plan}
        decisions={decisions}
        answers={answers}
        onAnswer={(changed) => setGiven({ plan, answers: changed })}
        onMask={(mask) => onOptions({ ...options, mask })}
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
