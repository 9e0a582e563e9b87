import { Alert, Anchor, Button, Checkbox, Group, Radio, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { roundInText } from '../../../../server/domain/rounds.ts';
import { type NewRound, ROUND_SIZE } from '../../../../server/reviewing/api/rounds.ts';
import { ConfirmDialog } from '../../../components/ConfirmDialog.tsx';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { Form } from '../../../components/Form.tsx';
import { Loaded } from '../../../components/Loaded.tsx';
import { NumberInput } from '../../../components/NumberInput.tsx';
import { Section } from '../../../components/Section.tsx';
import { useProject } from '../../../lib/context.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import { useAction, useApi } from '../../../lib/queries.ts';
import { TEXT } from './text.ts';

type Source = Exclude<NewRound['source'], 'picked'>;

interface Options {
  /** Items chosen in the table, by number. */
  picked?: number[] | undefined;
  source?: Source | undefined;
}

interface RoundForm {
  fields: ReactNode;
  label: string;
  disabled: boolean;
  action: { isPending: boolean; error: Error | null };
  start: () => void;
}

function useRoundForm({ picked, source: first = 'drawn' }: Options): RoundForm {
  const [text, language] = [useText(TEXT), useLanguage()];
  const [{ to }, navigate] = [useProject(), useNavigate()];
  const [chosen, setChosen] = useState<number[]>();
  const [wanted, setWanted] = useState(first);
  const [size, setSize] = useState<number | undefined>(ROUND_SIZE.usual);
  const query = useApi(
    'GET /projects/:project/round-setup',
    { query: { people: chosen?.join() } },
    { keepPrevious: true },
  );
  const action = useAction('POST /projects/:project/rounds', () =>
    navigate(to('agreement/rounds'), { replace: !picked }),
  );
  const setup = query.data;
  const people = chosen ?? setup?.members.filter(({ suggested }) => suggested).map(({ id }) => id) ?? [];
  const source = setup?.available[wanted] ? wanted : 'drawn';
  const fresh = setup?.available.drawn ?? 0;
  const lacksItems = picked ? picked.length > ROUND_SIZE.most : source === 'drawn' && fresh < ROUND_SIZE.least;
  const link = (path: string, words: string): ReactNode => (
    <Anchor component={Link} to={to(path)} inherit underline="always">
      {words}
    </Anchor>
  );

  const fields = (
    <Loaded query={query}>
      {({ available, members, last, open, unpublished, version }) => (
        <>
          {open !== null && <Alert color="yellow">{text.stillOpen(roundInText(open, language))}</Alert>}
          {unpublished !== null && <Alert color="yellow">{text.unpublished(roundInText(unpublished, language))}</Alert>}
          {picked && <Text>{lacksItems ? text.tooMany(ROUND_SIZE.most) : text.picked(picked.length)}</Text>}
          {!picked && available.same + available.rescore > 0 && (
            <Radio.Group label={text.which} value={source} onChange={(value) => setWanted(value as Source)}>
              <Stack gap="sm" mt="xs">
                <Radio value="drawn" label={text.sources.drawn} />
                {available.same > 0 && (
                  <Radio
                    value="same"
                    label={text.sources.same(roundInText(last!, language), available.same)}
                    description={text.sourceHelp.same}
                  />
                )}
                {available.rescore > 0 && (
                  <Radio
                    value="rescore"
                    label={text.sources.rescore(available.rescore)}
                    description={text.sourceHelp.rescore}
                  />
                )}
              </Stack>
            </Radio.Group>
          )}
          {!picked && source === 'drawn' && (
            <div>
              <NumberInput
                label={text.size}
                description={
                  <>
                    {text.sourceHelp.drawn} {link('items', text.orPick)}
                  </>
                }
                styles={{ wrapper: { maxWidth: 120 } }}
                whole
                required
                withAsterisk={false}
                min={ROUND_SIZE.least}
                max={ROUND_SIZE.most}
                value={size}
                onChange={setSize}
              />
              {(lacksItems || fresh < (size ?? 0)) && (
                <Alert color="yellow" mt="sm">
                  {lacksItems ? text.noFresh : text.fewFresh(fresh)}
                </Alert>
              )}
            </div>
          )}
          <Checkbox.Group
            label={text.people}
            description={
              people.length < 2 && (
                <>
                  {text.needsTwo} {link('settings/people', text.invite)}
                </>
              )
            }
            value={people.map(String)}
            onChange={(ids) => setChosen(ids.map(Number))}
          >
            <Group gap="md" mt="xs">
              {members.map(({ id, name }) => (
                <Checkbox key={id} value={String(id)} label={name} />
              ))}
            </Group>
          </Checkbox.Group>
          <Text size="sm" c="dimmed">
            {text.underVersion(version)}
          </Text>
        </>
      )}
    </Loaded>
  );
  function start(): void {
    if (picked) action.mutate({ body: { source: 'picked', people, items: picked } });
    else action.mutate({ body: source === 'drawn' ? { source, people, size: size! } : { source, people } });
  }
  const disabled = !setup || setup.open !== null || people.length < 2 || lacksItems;
  return { fields, label: text.start(setup?.name ?? '').trim(), disabled, action, start };
}

export function FirstRound(): ReactNode {
  const { fields, label, disabled, action, start } = useRoundForm({});
  return (
    <Section title={useText(TEXT).first}>
      <Form onSubmit={start}>
        <Stack>
          {fields}
          <ErrorAlert error={action.error} />
          <Group>
            <Button type="submit" disabled={disabled} loading={action.isPending}>
              {label}
            </Button>
          </Group>
        </Stack>
      </Form>
    </Section>
  );
}

export function NewRoundDialog({ onClose, ...options }: Options & { onClose: () => void }): ReactNode {
  const { fields, label, disabled, action, start } = useRoundForm(options);
  return (
    <ConfirmDialog
      title={useText(TEXT).next}
      confirm={label}
      disabled={disabled}
      action={action}
      onConfirm={start}
      onClose={onClose}
    >
      {fields}
    </ConfirmDialog>
  );
}
