import { Box, Group, Paper, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Findings, Saturation } from '../../../../server/discovery/api/types.ts';
import { grouped } from '../../../../server/domain/language.ts';
import { GoTo } from '../../../components/GoTo.tsx';
import { useLanguage, useText } from '../../../lib/language.ts';
import classes from './modes.module.css';
import { TEXT } from './text.ts';

/** How far the reading has come, and whether more of it would pay. */
export function Progress({
  findings: { items, saturation },
  children,
}: {
  findings: Findings;
  children?: ReactNode;
}): ReactNode {
  const text = useText(TEXT);
  const { read, firstSeen, advice } = saturation;
  return (
    <Paper component="section" withBorder p={{ base: 'md', sm: 'lg' }}>
      <Group justify="space-between" gap="lg">
        <Box flex="1 1 300px" miw={0}>
          <Title order={2}>{text.summary(firstSeen.length, read, items)}</Title>
          <Text mt={4}>{text.advice[advice](read - (firstSeen.at(-1) ?? 0), firstSeen.length)}</Text>
          {firstSeen.length > 0 && (
            <Text size="sm" c="dimmed" mt={4}>
              {text.noRates}
            </Text>
          )}
          {children ??
            (advice === 'keep_reading' && (
              <Box mt="sm">
                <GoTo screen="read" secondary />
              </Box>
            ))}
        </Box>
        {firstSeen.length > 0 && <Chart {...saturation} />}
      </Group>
    </Paper>
  );
}

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [280, 112, 22, 8, 20];

function Chart({ read, firstSeen }: Saturation): ReactNode {
  const [text, language] = [useText(TEXT), useLanguage()];
  const x = (count: number): number => LEFT + ((WIDTH - LEFT - 4) * count) / read;
  const y = (modes: number): number => HEIGHT - BOTTOM - ((HEIGHT - BOTTOM - TOP) * modes) / firstSeen.length;
  const steps = `M${x(0)} ${y(0)}${firstSeen.map((at, index) => `H${x(at)}V${y(index + 1)}`).join('')}H${x(read)}`;
  return (
    <svg className={classes.chart} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={text.chart}>
      <title>{text.chart}</title>
      <path d={`${steps}V${y(0)}Z`} data-area />
      <path d={`M${x(0)} ${TOP}V${y(0)}H${x(read)}`} data-axis />
      <path d={steps} data-line />
      {[0, firstSeen.length].map((modes) => (
        <text key={modes} x={LEFT - 6} y={y(modes) + 4} textAnchor="end">
          {modes}
        </text>
      ))}
      <text x={x(read / 2)} y={HEIGHT - 4} textAnchor="middle">
        {text.itemsRead}
      </text>
      <text x={x(read)} y={HEIGHT - 4} textAnchor="end">
        {grouped(language, read)}
      </text>
    </svg>
  );
}
