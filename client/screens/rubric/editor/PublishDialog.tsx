import { Alert, Button, Checkbox, Group, Stack, Text, TextInput } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Rubric } from '../../../../server/domain/rubric.ts';
import { brokenDimensions, diffRubrics } from '../../../../server/domain/rubric-diff.ts';
import { dimensionName } from '../../../../server/domain/scale.ts';
import { examplesOf } from '../../../../server/domain/worked-examples.ts';
import { Dialog } from '../../../components/Dialog.tsx';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { Loaded } from '../../../components/Loaded.tsx';
import { useProject } from '../../../lib/context.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import { queryClient, useAction, useApi } from '../../../lib/queries.ts';
import { RubricDiff } from '../RubricDiff.tsx';
import { findingsOf } from './findings.ts';
import { TEXT } from './text.ts';

interface Props {
  rubric: Rubric;
  /** The version that was newest when the change was begun. */
  startedAt: number;
  /** The ids that should follow their dimensions' new names. */
  renamed?: string[];
  onDone: () => void;
  onClose: () => void;
}

/** Shows what a rubric changes and what that costs, and publishes it. */
export function PublishDialog({ rubric, startedAt, renamed, onDone, onClose }: Props): ReactNode {
  const text = useText(TEXT);
  const language = useLanguage();
  const project = useProject();
  const [note, setNote] = useState('');
  const [agreed, setAgreed] = useState(false);
  const publish = useAction('POST /projects/:project/rubrics', onDone);
  const broken = brokenDimensions(project.rubric, rubric);
  const usage = useApi('GET /projects/:project/rubric-usage', undefined, { enabled: broken.length > 0 });
  const losses = broken.flatMap(({ dimension, removed }) => {
    const count = usage.data?.dimensions.find(({ id }) => id === dimension.id)?.ratings;
    return count ? (removed ? text.dimensionGone : text.levelsChanged)(dimensionName(dimension), count) : [];
  });
  const setRatingsAside = agreed || (usage.isSuccess && !usage.isFetching && losses.length === 0);
  const relabelled = diffRubrics(project.rubric, rubric).some(
    ({ part, before, dimension }) =>
      part === 'label' && before && !broken.some((each) => dimensionName(each.dimension) === dimension),
  );
  const advice = findingsOf(rubric, 'warning', language);
  const itemsOf = (one: Rubric): Set<string> => new Set(examplesOf(one).flatMap(({ item }) => item ?? []));
  const before = itemsOf(project.rubric);
  const taken = [...itemsOf(rubric)].filter((item) => !before.has(item)).length;

  function send(): void {
    const body = { rubric, basedOn: project.version, note, setRatingsAside, renamed };
    // After a refusal the diff is redrawn against whatever a colleague has published.
    publish.mutate({ body }, { onError: () => queryClient.invalidateQueries() });
  }

  return (
    <Dialog title={text.publishTitle(project.lacksRubric ? 1 : project.version + 1)} size="xl" onClose={onClose}>
      <Stack>
        {startedAt !== project.version && !publish.isPending && (
          <Alert color="yellow">{text.overtaken(project.version)}</Alert>
        )}
        {broken.length > 0 && <Loaded query={usage}>{() => null}</Loaded>}
        {losses.length > 0 && (
          <Alert color="orange" icon={<IconAlertTriangle />} title={text.asideTitle}>
            {losses.join(' ')} {text.asideKept}
            <Checkbox mt="sm" label={text.agree} checked={agreed} onChange={() => setAgreed(!agreed)} />
          </Alert>
        )}
        {relabelled && <Alert color="blue">{text.relabelled}</Alert>}
        {taken > 0 && <Alert color="blue">{text.itemsTaken(taken)}</Alert>}
        <RubricDiff before={project.rubric} after={rubric} />
        {advice.length > 0 && (
          <Text size="sm" c="dimmed">
            <strong>{text.advice}.</strong> {advice.join(' ')}
          </Text>
        )}
        <TextInput label={text.note} value={note} maxLength={500} onChange={(event) => setNote(event.target.value)} />
        <ErrorAlert error={publish.error} />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose}>
            {text.cancel}
          </Button>
          <Button disabled={broken.length > 0 && !setRatingsAside} loading={publish.isPending} onClick={send}>
            {text.publish}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
