import { ActionIcon, Group, Textarea, type TextareaProps } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useText } from '../../../lib/language.ts';
import { moved } from './draft.ts';
import { TEXT } from './text.ts';

type FieldProps<Value> = Omit<TextareaProps, 'value' | 'onChange'> & { value: Value; onChange: (value: Value) => void };

/** Grows with its text. An emptied field is an absent one. */
export function TextField({ value, onChange, ...props }: FieldProps<string | undefined>): ReactNode {
  return (
    <Textarea
      autosize
      maxRows={14}
      value={value ?? ''}
      onChange={(event) => onChange(event.target.value || undefined)}
      {...props}
    />
  );
}

export function LinesField({ value, onChange, ...props }: FieldProps<string[]>): ReactNode {
  return <TextField value={value.join('\n')} onChange={(text) => onChange(text?.split('\n') ?? [])} {...props} />;
}

interface ListButtonsProps<Entry> {
  name: string;
  list: Entry[];
  index: number;
  onChange: (list: Entry[]) => void;
}

/** Moves or removes one entry of a list. */
export function ListButtons<Entry>({ name, list, index, onChange }: ListButtonsProps<Entry>): ReactNode {
  const text = useText(TEXT);
  const buttons = [
    { label: text.up, Picture: IconArrowUp, shown: index > 0, result: () => moved(list, index, index - 1) },
    {
      label: text.down,
      Picture: IconArrowDown,
      shown: index < list.length - 1,
      result: () => moved(list, index, index + 1),
    },
    { label: text.remove, Picture: IconTrash, shown: true, result: () => list.toSpliced(index, 1) },
  ];
  return (
    <Group gap={2} wrap="nowrap">
      {buttons.map(({ label, Picture, shown, result }) => (
        <ActionIcon
          key={label('')}
          variant="subtle"
          color="gray"
          aria-label={label(name)}
          title={label(name)}
          style={{ visibility: shown ? undefined : 'hidden' }}
          onClick={() => onChange(result())}
        >
          <Picture size={16} />
        </ActionIcon>
      ))}
    </Group>
  );
}
