import { Button, Group, Paper, Radio, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate, useParams, useSearchParams } from 'react-router';
import type { JudgeSettings } from '../../../server/judges/api/judge-settings.ts';
import { defaultTemperature, JUDGE_STYLES, judgeSettings } from '../../../server/judges/api/judge-settings.ts';
import { ErrorAlert } from '../../components/ErrorAlert.tsx';
import { ModelFields, shownConnection } from '../../components/models/ModelFields.tsx';
import { Page } from '../../components/Page.tsx';
import { useProject } from '../../lib/context.ts';
import { useText } from '../../lib/language.ts';
import { useAction } from '../../lib/queries.ts';
import { ConnectionHelp } from './ConnectionHelp.tsx';
import { FORM_TEXT } from './form-text.ts';
import { type Draft, MoreSettings } from './MoreSettings.tsx';
import { PromptEditor } from './PromptEditor.tsx';
import { TEXT } from './text.ts';
import type { Judges } from './use-judges.ts';

/** A temperature that was never chosen goes on following the number of repeats. */
function draftOf(settings: JudgeSettings): Draft {
  const chosen = settings.temperature !== defaultTemperature(settings.repeats);
  return { ...settings, temperature: chosen ? settings.temperature : undefined };
}

/** A new judge or, under a version's address, that judge's next version. */
export function JudgeForm({ versions, connections }: Judges): ReactNode {
  const text = { ...useText(TEXT), ...useText(FORM_TEXT) };
  const { to } = useProject();
  const navigate = useNavigate();
  const { id } = useParams();
  const base = versions.find((version) => String(version.id) === id);
  const earlier = base?.config.kind === 'model' ? base.config : undefined;
  const [search] = useSearchParams();

  const [wanted, setWanted] = useState(earlier?.connection ?? search.get('connection') ?? undefined);
  const connection = shownConnection(connections, wanted);
  const [draft, setDraft] = useState<Draft>(earlier ? draftOf(earlier.settings) : { model: search.get('model') ?? '' });
  const [name, setName] = useState('');
  const [note, setNote] = useState('');
  const save = useAction('POST /projects/:project/judges', (saved) =>
    navigate(to(`judges/${saved.id}${base ? '' : '/verdict'}`)),
  );
  const change = (part: Partial<Draft>): void => setDraft((before) => ({ ...before, ...part }));
  const { examples: _examples, tuned: _tuned, ...settings } = judgeSettings(draft);
  const title = base ? text.newVersionOf(base.judge) : text.newJudge;

  if (connection === '') {
    return (
      <Page title={title}>
        <ConnectionHelp connections={connections} />
      </Page>
    );
  }
  return (
    <Page title={title} intro={base ? text.versionIntro : text.formIntro} width={1200}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const judge = base?.judge ?? (name.trim() || settings.model.slice(-80));
          save.mutate({ body: { name: judge, connection, settings, note, basedOn: base?.id } });
        }}
      >
        <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
          <Paper withBorder p={{ base: 'md', sm: 'lg' }}>
            <Stack>
              <ModelFields
                connections={connections}
                wanted={wanted}
                onConnection={setWanted}
                model={draft.model}
                onModel={(model) => change({ model })}
              />
              {base ? (
                <TextInput
                  label={text.note}
                  value={note}
                  onChange={(event) => setNote(event.target.value)}
                  maxLength={500}
                />
              ) : (
                <TextInput
                  label={text.name}
                  description={text.nameHint}
                  placeholder={draft.model}
                  value={name}
                  onChange={(event) => setName(event.target.value)}
                  maxLength={80}
                />
              )}
              <Radio.Group
                label={text.style}
                value={settings.style}
                onChange={(style) => change({ style: style as JudgeSettings['style'] })}
              >
                <Stack gap="xs" mt={6}>
                  {JUDGE_STYLES.map((style) => (
                    <Radio key={style} value={style} label={text.styles[style]} description={text.styleHints[style]} />
                  ))}
                </Stack>
              </Radio.Group>
              <MoreSettings draft={draft} onChange={change} />
              <ErrorAlert error={save.error} />
              <Group gap="xs">
                <Button type="submit" loading={save.isPending}>
                  {base ? text.saveVersion : text.saveJudge}
                </Button>
                <Button component={Link} to={to(base ? `judges/${base.id}` : 'judges')} variant="default">
                  {text.cancel}
                </Button>
              </Group>
            </Stack>
          </Paper>
          <PromptEditor settings={settings} basedOn={base?.id} onChange={(prompt) => change({ prompt })} />
        </SimpleGrid>
      </form>
    </Page>
  );
}
