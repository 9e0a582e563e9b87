import { Alert, Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { DISCOVERY_LIMITS, type Mode } from '../../../../server/discovery/api/types.ts';
import type { Dimension } from '../../../../server/domain/rubric.ts';
import { Dialog } from '../../../components/Dialog.tsx';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { Fold } from '../../../components/Fold.tsx';
import { Form } from '../../../components/Form.tsx';
import { GoTo } from '../../../components/GoTo.tsx';
import { Loaded } from '../../../components/Loaded.tsx';
import { useText } from '../../../lib/language.ts';
import { useAction, useApi } from '../../../lib/queries.ts';
import { Example } from '../../review/sheet/Example.tsx';
import { TEXT } from './text.ts';

type Publish = ReturnType<typeof useAction<'POST /projects/:project/board/dimension'>>;

/** A draft to publish as it is or reworded, and then the way to the first round. */
export function DimensionDialog({ mode, onClose }: { mode: Mode; onClose: () => void }): ReactNode {
  const text = useText(TEXT);
  const publish = useAction('POST /projects/:project/board/dimension');
  const draft = useApi(
    'GET /projects/:project/board/dimension',
    { query: { mode: mode.key } },
    { enabled: publish.isIdle },
  );
  const isAlone = useApi('GET /projects/:project/people').data?.members.length === 1;
  if (!publish.data) {
    return (
      <Dialog title={text.dimensionTitle(mode.name)} size="lg" onClose={onClose}>
        <Loaded query={draft}>{(data) => <DraftForm {...data} mode={mode.key} publish={publish} />}</Loaded>
      </Dialog>
    );
  }
  return (
    <Dialog title={text.published(publish.data.version)} onClose={onClose}>
      <Stack>
        <Text>{text.firstRound}</Text>
        <Text size="sm" c="dimmed">
          {text.notBlind}
        </Text>
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose}>
            {text.stay}
          </Button>
          {isAlone && <GoTo screen="people" secondary />}
          <GoTo screen="round" />
        </Group>
      </Stack>
    </Dialog>
  );
}

function DraftForm({
  dimension,
  scored,
  mode,
  publish,
}: {
  dimension: Dimension;
  scored: boolean;
  mode: string;
  publish: Publish;
}): ReactNode {
  const text = useText(TEXT);
  const [edits, setEdits] = useState<Partial<Record<'question' | 'fail' | 'pass', string>>>({});
  const [fail, pass] = dimension.levels;
  const words = { question: dimension.question!, fail: fail!.description!, pass: pass!.description!, ...edits };
  const examples = dimension.levels.flatMap((level) => level.examples.map((example) => ({ level, example })));
  return (
    <Form onSubmit={() => publish.mutate({ body: { mode, ...words } })}>
      <Stack>
        {(['question', 'fail', 'pass'] as const).map((part) => (
          <Textarea
            key={part}
            label={part === 'question' ? text.question : text.when[part]}
            autosize
            maxLength={DISCOVERY_LIMITS.description}
            value={words[part]}
            onChange={({ target }) => setEdits({ ...edits, [part]: target.value })}
          />
        ))}
        {examples.length === 0 ? (
          <Text size="sm" c="dimmed">
            {text.noExample}
          </Text>
        ) : (
          <div>
            <Fold title={text.examples(examples.length)}>
              {examples.map(({ level, example }) => (
                <Example key={example.item} example={example} caption={level.label} />
              ))}
            </Fold>
            <Text size="sm" c="dimmed" mt={4}>
              {text.examplesHelp}
            </Text>
          </div>
        )}
        {scored && <Alert color="blue">{text.rescored}</Alert>}
        <ErrorAlert error={publish.error} />
        <Group justify="flex-end">
          <Button type="submit" loading={publish.isPending}>
            {text.publish}
          </Button>
        </Group>
      </Stack>
    </Form>
  );
}
