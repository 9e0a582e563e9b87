import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { DimensionAgreement } from '../../../server/reports/api/agreement.ts';
import { earlierGoldText } from '../../../server/reports/wording/caveats.ts';
import { GoTo } from '../../components/GoTo.tsx';
import { ItemsLink } from '../../components/ItemsLink.tsx';
import { Warning } from '../../components/report/Answer.tsx';
import { useLanguage, useText } from '../../lib/language.ts';
import { TEXT } from './text.ts';

/** Nothing, unless some gold is from before the reviewers agreed. */
export function RescoreOffer({ dimension: { id, findings } }: { dimension: DimensionAgreement }): ReactNode {
  const [text, language] = [useText(TEXT), useLanguage()];
  const finding = findings.find((one) => one.kind === 'earlier_gold');
  if (!finding) return null;
  return (
    <Warning>
      <Group justify="space-between" gap="sm">
        <Text flex="1 1 300px" size="sm">
          {earlierGoldText(finding, language)}{' '}
          <ItemsLink show="earlier-gold" dimension={id}>
            {text.seeItems}
          </ItemsLink>
        </Text>
        <GoTo screen="rescore" secondary />
      </Group>
    </Warning>
  );
}
