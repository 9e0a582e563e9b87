import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Connection } from '../../../server/judges/api/judge-version.ts';
import { useText } from '../../lib/language.ts';
import { useDraft } from '../../screens/review/state/use-draft.ts';
import { ConfirmDialog } from '../ConfirmDialog.tsx';
import { ModelFields, shownConnection } from './ModelFields.tsx';

interface Props {
  title: string;
  connections: Connection[];
  action: { isPending: boolean; error: Error | null };
  onAsk: (chosen: { connection: string; model: string }) => void;
  onClose: () => void;
  /** What the model will be sent. */
  children: ReactNode;
}

/** Chooses the model that is to propose something. The browser remembers the choice. */
export function AskModelDialog({ connections, onAsk, children, ...dialog }: Props): ReactNode {
  const [chosen = { connection: undefined, model: '' }, choose] = useDraft<{ connection?: string; model: string }>(
    'model',
    'proposals',
    Boolean,
  );
  return (
    <ConfirmDialog
      {...dialog}
      confirm={useText({ en: 'Ask the model', pt: 'Perguntar ao modelo' })}
      onConfirm={() => onAsk({ connection: shownConnection(connections, chosen.connection), model: chosen.model })}
    >
      <Text size="sm">{children}</Text>
      <ModelFields
        connections={connections}
        wanted={chosen.connection}
        onConnection={(connection) => choose({ ...chosen, connection })}
        model={chosen.model}
        onModel={(model) => choose({ ...chosen, model })}
      />
    </ConfirmDialog>
  );
}
