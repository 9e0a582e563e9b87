import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { JudgeChoice } from '../../server/domain/api/calibration.ts';
import { useText } from '../lib/language.ts';

/** The judge in the page's address. Without one, the server chooses. */
export const usePickedJudge = (): string | undefined => useSearchParams()[0].get('judge') ?? undefined;

export function JudgePicker({ judges, judge }: JudgeChoice): ReactNode {
  const [, setSearch] = useSearchParams();
  return (
    <NativeSelect
      label={useText({ en: 'Judge', pt: 'Juiz' })}
      data={judges}
      value={judge}
      onChange={(event) => setSearch({ judge: event.target.value }, { replace: true })}
      miw={200}
    />
  );
}
