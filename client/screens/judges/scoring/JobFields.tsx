import { Alert, Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { MAX_CONCURRENCY } from '../../../../server/domain/thresholds.ts';
import type { CheckedPlan } from '../../../../server/judges/api/judge-version.ts';
import { NumberInput } from '../../../components/NumberInput.tsx';
import { useLanguage, useText } from '../../../lib/language.ts';
import { JOB_TEXT } from './job-text.ts';

interface WarningProps {
  plan: Pick<CheckedPlan, 'selfJudging' | 'warnings'>;
  /** Whether the model may judge what it wrote. */
  allowed: boolean;
  onAllow: (allowed: boolean) => void;
}

export function PlanWarnings({ plan: { selfJudging, warnings }, allowed, onAllow }: WarningProps): ReactNode {
  const [text, language] = [useText(JOB_TEXT), useLanguage()];
  return (
    <>
      {selfJudging && (
        <Alert color="red">
          {selfJudging[language]}
          <Checkbox
            mt="xs"
            label={text.allowSelf}
            checked={allowed}
            onChange={(event) => onAllow(event.target.checked)}
          />
        </Alert>
      )}
      {warnings.map((warning) => (
        <Alert key={warning.en} color="yellow">
          {warning[language]}
        </Alert>
      ))}
    </>
  );
}

export function ConcurrencyInput(props: {
  value: number | undefined;
  onChange: (value: number | undefined) => void;
}): ReactNode {
  const text = useText(JOB_TEXT);
  return (
    <NumberInput
      {...props}
      label={text.concurrency}
      description={text.concurrencyHint}
      min={1}
      max={MAX_CONCURRENCY}
      whole
    />
  );
}
