import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useText } from '../../lib/language.ts';
import { TEXT } from './text.ts';
import { useView } from './view.ts';

/** Chooses the item field that the report is sliced by. */
export function FieldPicker({ fields }: { fields: string[] }): ReactNode {
  const text = useText(TEXT);
  const [{ by }, show] = useView();
  const choices = [...new Set([...fields, ...(by ? [by] : [])])];
  return (
    <NativeSelect
      aria-label={text.sliceBy}
      value={by ?? ''}
      data={[{ value: '', label: text.chooseField }, ...choices]}
      onChange={(event) => show({ by: event.currentTarget.value })}
    />
  );
}
