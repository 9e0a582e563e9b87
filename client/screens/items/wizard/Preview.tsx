import { Alert, Button, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { ImportDecisions, ImportName } from '../../../../server/data/api/imports.ts';
import type { SheetPreview } from '../../../../server/domain/columns.ts';
import { Loaded } from '../../../components/Loaded.tsx';
import { api } from '../../../lib/api.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import type { useAction } from '../../../lib/queries.ts';
import classes from '../data.module.css';
import { useOnce } from '../use-once.ts';
import { Confirmation } from './Confirmation.tsx';
import { type ChosenFile, withFiles } from './chosen-file.ts';
import { Replacement } from './Decisions.tsx';
import { DropZone } from './DropZone.tsx';
import { FileCard } from './FileCard.tsx';
import { GuessedScales, type SaidOfScales, scaleAnswers } from './GuessedScales.tsx';
import { type Option, ReadingCards } from './ReadingCards.tsx';
import { TEXT } from './text.ts';

interface Props {
  files: ChosenFile[];
  replacing: ImportName | undefined;
  action: ReturnType<typeof useAction<'POST /projects/:project/imports'>>;
  onFiles: (files: ChosenFile[]) => void;
}

/** Whether the files replace an earlier import. */
interface Answer {
  earlier: ImportName;
  replaces: boolean;
  /** The files that it was given for; absent if the wizard was opened to replace that import. */
  files?: string;
}

/** Every choice that bears on the plan asks for a new preview, and the import is refused if its plan is another. */
export function Preview({ files, replacing, action, onFiles }: Props): ReactNode {
  const text = useText(TEXT);
  const language = useLanguage();
  const keys = files.map(({ key }) => key).join();
  const [chosen, setChosen] = useState<ImportDecisions>({ mask: true, complete: false });
  const [given, setGiven] = useState<Answer | undefined>(replacing && { earlier: replacing, replaces: true });
  const answer = (given?.files ?? keys) === keys ? given : undefined;
  const options = { ...chosen, replace: answer?.replaces ? answer.earlier.id : undefined };
  // A reading holds for the files and layouts that it was offered for.
  const scope = JSON.stringify([keys, files.map(({ as, layout }) => [as, layout])]);
  const [picked, setPicked] = useState<{ scope: string; readings: Option[]; isEdited?: boolean }>();
  const readings = picked?.scope === scope ? picked.readings : [];
  const columns = readings.flatMap((reading) => reading.columns);
  const [failures, setFailures] = useState(0);
  const inputs = files.map(({ file, as, choices, layout }) => {
    const stated = readings.flatMap(({ layouts }) => layouts.filter(([name]) => name === file.name));
    return { as, choices, layout: Object.assign({}, layout, ...stated.map(([, one]) => one)) };
  });
  const uploads = files.map(({ file }) => file);
  const preview = useOnce([language, keys, inputs, columns, options, failures], (signal) =>
    api('POST /projects/:project/imports/preview', { files: uploads, body: { ...options, inputs, columns } }, signal),
  );
  // A choice can make a file unreadable, and its columns must stay on screen for the choice to be taken back.
  const [sheets, setSheets] = useState<SheetPreview[]>([]);
  if (preview.data?.sheets.length && preview.data.sheets !== sheets) setSheets(preview.data.sheets);
  const [said, setSaid] = useState<SaidOfScales>(new Map());
  const scales = preview.data?.guessed ? scaleAnswers(preview.data.rubric, said, language) : [];

  const correction = preview.data?.plan?.correction;
  const earlier = answer?.earlier ?? correction;
  const replacement = earlier && (
    <Replacement
      earlier={earlier}
      correction={correction?.id === earlier.id ? correction : undefined}
      replaces={answer?.replaces}
      onChange={(replaces) => {
        setGiven({ earlier, replaces, files: replacing ? undefined : keys });
        if (replaces && correction?.version) setChosen({ ...chosen, version: undefined });
      }}
    />
  );

  function confirm(decisions: ImportDecisions): void {
    const body = { ...decisions, inputs, columns, scales, previewed: preview.data?.digest };
    action.mutate({ files: uploads, body }, { onError: () => setFailures(failures + 1) });
  }

  return (
    <Loaded query={preview}>
      {({ rubric, guessed, versions = 1, plan, warnings, problem = '', options: offered = [] }) => (
        <>
          {offered.length > 0 && (
            <ReadingCards
              problem={problem}
              options={offered}
              onChoose={(reading) =>
                preview.isPlaceholderData || setPicked({ scope, readings: [...readings, reading] })
              }
            />
          )}
          {readings.length > 0 && offered.length === 0 && (
            <Group gap="xs" className={classes.wrap}>
              <Text flex="1 1 280px">
                {picked?.isEdited ? text.readAsEdited : text.readAs(readings.at(-1)!.reading)}
              </Text>
              <Button variant="default" size="xs" onClick={() => setPicked(undefined)}>
                {text.chooseAgain}
              </Button>
            </Group>
          )}
          {files.map((file) => (
            <FileCard
              key={file.key}
              chosen={file}
              sheets={sheets.filter((sheet) => sheet.file === file.file.name)}
              rubric={rubric}
              onChange={(changed) => {
                // A column that is set by hand may no longer fit what the chosen reading says.
                if (changed.choices !== file.choices) setPicked(picked && { ...picked, isEdited: true });
                onFiles(files.map((one) => (one === file ? changed : one)));
              }}
              onRemove={() => onFiles(files.filter((one) => one !== file))}
            />
          ))}
          <Group>
            <DropZone compact onFiles={(added) => onFiles(withFiles(files, added))} />
          </Group>
          {guessed && <GuessedScales rubric={rubric} said={said} onChange={setSaid} />}
          {versions > 1 && (!plan || plan.rubric || chosen.version) && (
            <VersionSelect
              newest={versions}
              value={chosen.version ?? plan?.rubric?.version ?? versions}
              onChange={(version) => setChosen({ ...chosen, version })}
            />
          )}
          {plan ? (
            <Confirmation
              plan={plan}
              warnings={warnings}
              options={options}
              stale={preview.isPlaceholderData}
              unanswered={!scales}
              replacement={replacement}
              replaces={answer?.replaces}
              action={action}
              onOptions={setChosen}
              onConfirm={confirm}
            />
          ) : (
            <Stack>
              {offered.length === 0 && (
                <Alert color="red" icon={<IconAlertCircle />} title={text.problem} className={classes.wrap}>
                  <p style={{ marginTop: 0 }}>{problem}</p>
                  {text.problemHint} {versions === 1 && !options.replace && text.otherScale}
                </Alert>
              )}
              {replacement}
            </Stack>
          )}
        </>
      )}
    </Loaded>
  );
}

interface VersionProps {
  newest: number;
  value: number;
  onChange: (version: number) => void;
}

function VersionSelect({ newest, value, onChange }: VersionProps): ReactNode {
  const text = useText(TEXT);
  const versions = Array.from({ length: newest }, (_, index) => newest - index);
  return (
    <NativeSelect
      label={text.version}
      description={text.versionHint}
      maw={420}
      value={value}
      data={versions.map((version) => ({ value: `${version}`, label: text.versionName(version, version === newest) }))}
      onChange={(event) => onChange(Number(event.target.value))}
    />
  );
}
