import { Checkbox, Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '../../components/ConfirmDialog.tsx';
import { useText } from '../../lib/language.ts';
import { useAction } from '../../lib/queries.ts';
import { TEXT } from './text.ts';

export function PanelDialog({ judges, onClose }: { judges: string[]; onClose: () => void }): ReactNode {
  const text = useText(TEXT);
  const [name, setName] = useState(text.panel);
  const [members, setMembers] = useState(judges);
  const create = useAction('POST /projects/:project/judges/panels', onClose);
  return (
    <ConfirmDialog
      title={text.newPanel}
      confirm={text.createPanel}
      action={create}
      onConfirm={() => create.mutate({ body: { name, members } })}
      onClose={onClose}
    >
      <Text size="sm">{text.panelIntro}</Text>
      <TextInput
        label={text.name}
        value={name}
        onChange={(event) => setName(event.target.value)}
        maxLength={80}
        required
        withAsterisk={false}
      />
      <Checkbox.Group label={text.members} value={members} onChange={setMembers}>
        <Stack gap="xs" mt={6}>
          {judges.map((judge) => (
            <Checkbox key={judge} value={judge} label={judge} />
          ))}
        </Stack>
      </Checkbox.Group>
    </ConfirmDialog>
  );
}
