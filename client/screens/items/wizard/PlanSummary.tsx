import { SimpleGrid, Stack, Table, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Change, ImportPlan, Tally } from '../../../../server/data/api/imports.ts';
import { LOCALES } from '../../../../server/domain/language.ts';
import type { RaterKind } from '../../../../server/domain/rating-table.ts';
import { Scrollable } from '../../../components/Scrollable.tsx';
import { useLanguage, useText } from '../../../lib/language.ts';
import classes from '../data.module.css';
import { TEXT } from './text.ts';

const NAMES_SHOWN = 8;
const CHANGES_SHOWN = 12;

export function PlanSummary({ plan }: { plan: ImportPlan }): ReactNode {
  const text = useText(TEXT);
  const sides: [string, RaterKind[]][] = [
    [text.people, ['human']],
    [text.judges, ['judge', 'check']],
    [text.gold, ['gold', 'adjudicated']],
  ];
  if (plan.notes) return <Count title={text.kinds.notes} tally={plan.notes} />;
  return (
    <>
      <SimpleGrid cols={2} maw={560}>
        <Count title={text.items} tally={plan.items} />
        <Count title={text.ratings} tally={plan.ratings} />
      </SimpleGrid>
      <Stack gap={2}>
        {plan.raters.length === 0 && (
          <Text size="sm" c="dimmed">
            {text.noRatings}
          </Text>
        )}
        {sides.map(([side, kinds]) => {
          const names = plan.raters.filter(({ kind }) => kinds.includes(kind)).map(({ name }) => name);
          const more = names.length > NAMES_SHOWN ? ` ${text.andMore(names.length - NAMES_SHOWN)}` : '';
          return (
            names.length > 0 && (
              <Text key={side} size="sm" className={classes.wrap}>
                <Text span inherit c="dimmed">{`${side}: `}</Text>
                {names.slice(0, NAMES_SHOWN).join(', ') + more}
              </Text>
            )
          );
        })}
      </Stack>
    </>
  );
}

function Count({ title, tally }: { title: string; tally: Tally }): ReactNode {
  const words = useText(TEXT).tally;
  const locale = LOCALES[useLanguage()];
  const rest = (['changed', 'unchanged'] as const).filter((key) => tally[key] > 0);
  return (
    <div>
      <Text size="sm" c="dimmed">
        {title}
      </Text>
      <Text>
        <Text span fz={28} fw={620}>
          {tally.added.toLocaleString(locale)}
        </Text>
        {` ${words.added}`}
      </Text>
      <Text size="sm">{rest.map((key) => `${tally[key].toLocaleString(locale)} ${words[key]}`).join(', ')}</Text>
    </div>
  );
}

export function ChangeTable({ changes, removals }: { changes: Change[]; removals: Change[] }): ReactNode {
  const text = useText(TEXT);
  const shown = [...changes.slice(0, CHANGES_SHOWN), ...removals.slice(0, CHANGES_SHOWN)];
  if (shown.length === 0) return null;
  const subject = ({ rater, part }: Change): string =>
    rater
      ? `${rater} · ${part}`
      : part === undefined
        ? text.wholeItem
        : Object.hasOwn(text.roles, part)
          ? text.roles[part as 'id']
          : part;
  return (
    <div>
      <Title order={3}>{text.changes}</Title>
      <Scrollable label={text.changes}>
        <Table className={classes.wrap}>
          <Table.Thead>
            <Table.Tr>
              {text.changeHeaders.map((header) => (
                <Table.Th key={header} miw={72}>
                  {header}
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {[...shown.entries()].map(([place, change]) => (
              <Table.Tr key={place}>
                <Table.Td>{change.item}</Table.Td>
                <Table.Td>{subject(change)}</Table.Td>
                <Table.Td c="dimmed">{change.before}</Table.Td>
                <Table.Td c={change.after === null ? 'red' : undefined} fw={550}>
                  {change.after ?? text.removed}
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Scrollable>
      {shown.length < changes.length + removals.length && (
        <Text size="sm" c="dimmed" mt={4}>
          {text.firstChanges(shown.length)}
        </Text>
      )}
    </div>
  );
}
