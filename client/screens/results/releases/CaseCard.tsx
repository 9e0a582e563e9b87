import { Badge, Group, Spoiler, Text } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import { hasResult } from '../../../../server/releases/api/gate-report.ts';
import type { CaseRow, CaseSide, RunSummary } from '../../../../server/releases/api/index.ts';
import { traceOf } from '../../../../server/releases/api/response-trace.ts';
import { OUTCOME_NAMES, whyNot } from '../../../../server/releases/wording/faults.ts';
import { GATE_TEXT } from '../../../../server/releases/wording/text.ts';
import { ItemView } from '../../../components/item/ItemView.tsx';
import { RichText } from '../../../components/item/RichText.tsx';
import { useLanguage, useText } from '../../../lib/language.ts';
import { CaseReview } from './CaseReview.tsx';
import classes from './runs.module.css';
import { TEXT } from './text.ts';

const CHANGE_COLORS = { regressed: 'red', fixed: 'green', edited: 'yellow', changed: 'gray' };

export function CaseCard({
  row,
  run,
  baseline,
}: {
  row: CaseRow;
  run: RunSummary;
  baseline: RunSummary | null;
}): ReactNode {
  const text = useText(TEXT);
  const words = useText(GATE_TEXT);
  const { now, before, change } = row;
  const { id, input, expected, category, risk } = now.gateCase;
  const earlier = before?.gateCase.expected;
  return (
    <li>
      <Group justify="space-between" gap="xs">
        <Group gap={6} miw={0}>
          <Text fw={600} miw={0} mr={2}>
            {id}
          </Text>
          {change && <Badge color={CHANGE_COLORS[change]}>{text.change[change]}</Badge>}
          {risk && <Badge color="orange">{words.risk}</Badge>}
          {category && (
            <Text size="sm" c="dimmed">
              {category}
            </Text>
          )}
        </Group>
        <CaseReview row={row} runId={run.id} baselineId={baseline?.id ?? 0} />
      </Group>
      {input && <LongText text={input} />}
      {baseline && earlier && earlier !== expected && (
        <Expected label={text.expectedIn(baseline.name)} text={earlier} />
      )}
      {expected && <Expected label={text.expected} text={expected} />}
      <div className={classes.sides}>
        {before && baseline && <Side name={baseline.name} side={before} />}
        <Side name={run.name} side={now} />
      </div>
    </li>
  );
}

function Clipped({ children }: { children: ReactNode }): ReactNode {
  const { showAll, showLess } = useText(TEXT);
  return (
    <Spoiler maxHeight={200} showLabel={showAll} hideLabel={showLess} transitionDuration={0} className={classes.text}>
      {children}
    </Spoiler>
  );
}

const LongText = ({ text }: { text: string }): ReactNode => (
  <Clipped>
    <RichText text={text} />
  </Clipped>
);

function Expected({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div>
      <Text size="xs" fw={600} c="dimmed">
        {label}
      </Text>
      <LongText text={text} />
    </div>
  );
}

function Side({ name, side: { response, result, scores } }: { name: string; side: CaseSide }): ReactNode {
  const text = useText(TEXT);
  const language = useLanguage();
  const color = result.outcome === 'passed' ? 'green' : hasResult(result.outcome) ? 'red' : 'yellow';
  const why = whyNot(result, language);
  const trace = useMemo(() => {
    const messages = response && traceOf(response);
    return messages && { messages, response: response.text?.trim() ? response.text : undefined };
  }, [response]);
  const lists: [string, string[] | undefined][] = [
    [text.retrieved, response?.retrieved],
    [text.cited, response?.citations],
  ];
  const facts = [
    ...lists.flatMap(([label, values]) => (values?.length ? `${label}: ${values.join(', ')}` : [])),
    ...scores.map(({ dimension, score, byPeople, judgeScore, notApplicable }) => {
      if (score === undefined) return `${dimension}: ${text.notApplicable}`;
      const other = notApplicable
        ? `; ${text.byPeople}: ${text.notApplicable}`
        : judgeScore
          ? `; ${text.byJudge}: ${judgeScore}`
          : '';
      return `${dimension}: ${score} (${byPeople ? text.byPeople : text.byJudge}${other})`;
    }),
  ];
  return (
    <div className={classes.side}>
      <Group justify="space-between" gap={6}>
        <Text size="xs" fw={600} c="dimmed" miw={0}>
          {name}
        </Text>
        <Text size="xs" fw={600} c={color}>
          {OUTCOME_NAMES[language][result.outcome]}
        </Text>
      </Group>
      {trace ? (
        <Clipped>
          <ItemView item={trace} compact />
        </Clipped>
      ) : (
        response?.text && <LongText text={response.text} />
      )}
      {why && (
        <Text size="sm" c={color}>
          {why}
        </Text>
      )}
      {facts.length > 0 && (
        <Text size="xs" c="dimmed">
          {facts.join(' · ')}
        </Text>
      )}
    </div>
  );
}
