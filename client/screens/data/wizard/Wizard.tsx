import { Alert, Button, Group } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { SheetPreview } from '../../../../server/domain/columns.ts';
import type { ImportDecisions, ImportName } from '../../../../server/domain/imports.ts';
import { Loaded } from '../../../components/Loaded.tsx';
import { Page } from '../../../components/Page.tsx';
import { api } from '../../../lib/api.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import { useAction } from '../../../lib/queries.ts';
import classes from '../data.module.css';
import { OpenArchiveDialog } from '../OpenArchiveButton.tsx';
import { useOnce } from '../use-once.ts';
import { Confirmation } from './Confirmation.tsx';
import { type ChosenFile, withFiles } from './chosen-file.ts';
import { DropZone } from './DropZone.tsx';
import { FileCard } from './FileCard.tsx';
import { Finished } from './Finished.tsx';
import { GuessedScales, type SaidOfScales, scaleAnswers } from './GuessedScales.tsx';
import { TEXT } from './text.ts';
import { withoutFlags } from './without-flags.ts';

interface Props {
  files?: File[];
  replacing?: ImportName;
  onClose: () => void;
}

export function Wizard({ files: dropped = [], replacing, onClose }: Props): ReactNode {
  const text = useText(TEXT);
  const [files, setFiles] = useState(() => withFiles([], dropped));
  const action = useAction('POST /projects/:project/imports');
  const archive = files.find(({ file }) => /\.banca$/i.test(file.name));
  if (action.data) {
    return (
      <Page title={text.title}>
        <Finished plan={action.data.plan} onClose={onClose} />
      </Page>
    );
  }
  const cancel = (
    <Button variant="default" onClick={onClose} disabled={action.isPending}>
      {text.cancel}
    </Button>
  );
  return (
    <Page title={text.title} intro={replacing ? text.replacing(replacing.name) : text.intro} actions={cancel}>
      {files.length === 0 || archive ? (
        <DropZone onFiles={(added) => setFiles(withFiles([], added))} />
      ) : (
        <Preview files={files} replace={replacing?.id} action={action} onFiles={setFiles} />
      )}
      {archive && (
        <OpenArchiveDialog given={archive.file} onClose={() => setFiles(files.filter((one) => one !== archive))} />
      )}
    </Page>
  );
}

interface PreviewProps {
  files: ChosenFile[];
  replace: number | undefined;
  action: ReturnType<typeof useAction<'POST /projects/:project/imports'>>;
  onFiles: (files: ChosenFile[]) => void;
}

function Preview({ files, replace, action, onFiles }: PreviewProps): ReactNode {
  const text = useText(TEXT);
  const language = useLanguage();
  const [options, setOptions] = useState<ImportDecisions>({ mask: true, replace });
  const inputs = files.map(({ as, choices }) => ({ as, choices }));
  const uploads = files.map(({ file }) => file);
  const preview = useOnce([language, files.map(({ key }) => key), inputs, options], (signal) =>
    api('POST /projects/:project/imports/preview', { files: uploads, body: { ...options, inputs } }, signal),
  );
  // A choice can make a file unreadable, and its columns must stay on screen for the choice to be taken back.
  const [sheets, setSheets] = useState<SheetPreview[]>([]);
  if (preview.data?.sheets.length && preview.data.sheets !== sheets) setSheets(preview.data.sheets);
  const [said, setSaid] = useState<SaidOfScales>(new Map());
  const scales = preview.data?.guessed ? scaleAnswers(preview.data.rubric, said, language) : [];
  return (
    <Loaded query={preview}>
      {({ rubric, guessed, plan, warnings, problem }) => (
        <>
          {files.map((chosen) => (
            <FileCard
              key={chosen.key}
              chosen={chosen}
              sheets={sheets.filter(({ file }) => file === chosen.file.name)}
              rubric={rubric}
              onChange={(changed) => onFiles(files.map((one) => (one === chosen ? changed : one)))}
              onRemove={() => onFiles(files.filter((one) => one !== chosen))}
            />
          ))}
          <Group>
            <DropZone compact onFiles={(added) => onFiles(withFiles(files, added))} />
          </Group>
          {guessed && <GuessedScales rubric={rubric} said={said} onChange={setSaid} />}
          {plan ? (
            <Confirmation
              plan={plan}
              warnings={warnings.map((warning) => withoutFlags(warning, language))}
              options={options}
              stale={preview.isPlaceholderData}
              unanswered={!scales}
              action={action}
              onOptions={setOptions}
              onConfirm={(decisions) => action.mutate({ files: uploads, body: { ...decisions, inputs, scales } })}
            />
          ) : (
            <Alert color="red" icon={<IconAlertCircle />} title={text.problem} className={classes.wrap}>
              <p style={{ marginTop: 0 }}>{withoutFlags(problem ?? '', language)}</p>
              {text.problemHint}
            </Alert>
          )}
        </>
      )}
    </Loaded>
  );
}
