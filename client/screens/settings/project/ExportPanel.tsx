import { Alert, Button, Checkbox, Group, Input, Radio, SegmentedControl, Stack } from '@mantine/core';
import { IconAlertTriangle, IconDownload } from '@tabler/icons-react';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import {
  EXPORT_PARTS,
  type ExportFormat,
  type ExportNotes,
  type ExportPart,
  type ExportRequest,
  exportName,
  type RatingPart,
} from '../../../../server/data/api/exports.ts';
import { openRoundNote } from '../../../../server/data/wording/open-round.ts';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { Section } from '../../../components/Section.tsx';
import { downloadUrl, saveFile } from '../../../lib/api.ts';
import { useProject } from '../../../lib/context.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import { useApi } from '../../../lib/queries.ts';
import { TEXT } from './text.ts';

const FORMAT_NAMES = { xlsx: 'Excel', csv: 'CSV', jsonl: 'JSONL', yaml: 'YAML' };

export function ExportPanel(): ReactNode {
  const text = useText(TEXT);
  const [what, setWhat] = useState<ExportPart>('human');
  const [chosen, setChosen] = useState<ExportFormat>('xlsx');
  const formats = Object.entries(FORMAT_NAMES).filter(([value]) => value !== 'yaml' || what === 'rubric');
  const format = chosen === 'yaml' && what !== 'rubric' ? 'xlsx' : chosen;
  const notes = useApi('GET /projects/:project/export-notes');
  const [[unopened], language] = [openRoundNote(notes.data?.inOpenRound ?? 0), useLanguage()];
  const earlier = what === 'items' || what === 'notes' || what === 'rubric' ? [] : notes.data?.setAside[what];
  return (
    <Stack gap="lg">
      <ErrorAlert error={notes.error} />
      <Section title={text.tables} intro={text.tablesIntro}>
        <Radio.Group aria-label={text.what} value={what} onChange={(value) => setWhat(value as ExportPart)}>
          <Stack gap="sm">
            {EXPORT_PARTS.map((part) => (
              <Radio key={part} value={part} label={text.parts[part][0]} description={text.parts[part][1]} />
            ))}
          </Stack>
        </Radio.Group>
        <div>
          <Input.Label component="div" display="block" mb={4}>
            {text.format}
          </Input.Label>
          <SegmentedControl
            aria-label={text.format}
            value={format}
            onChange={(value) => setChosen(value as ExportFormat)}
            data={formats.map(([value, label]) => ({ value, label }))}
          />
        </div>
        {what === 'human' && unopened && <Alert color="yellow">{unopened[language]}</Alert>}
        <Download what={what} format={format} label={text.download} earlier={earlier} />
      </Section>
      <Section title={text.archive} intro={text.archiveIntro}>
        {notes.data?.unmasked.map(({ id, name }) => (
          <Alert key={id} color="yellow" icon={<IconAlertTriangle />} style={{ overflowWrap: 'anywhere' }}>
            {text.unmasked(name)}
          </Alert>
        ))}
        <Download what="human" format="banca" label={text.downloadArchive} />
      </Section>
    </Stack>
  );
}

/** Saves an export. Given a rubric version, it saves what was set aside under that one. */
export function useExport(request: ExportRequest): UseMutationResult<void, Error, number | undefined> {
  const { slug } = useProject();
  return useMutation({
    mutationFn(setAside?: number) {
      const query = { ...request, setAside };
      return saveFile(downloadUrl('GET /projects/:project/export', { query }), exportName(slug, query));
    },
  });
}

interface DownloadProps extends ExportRequest {
  label: string;
  /** What the file leaves out. */
  earlier?: ExportNotes['setAside'][RatingPart] | undefined;
}

function Download({ what, format, label, earlier = [] }: DownloadProps): ReactNode {
  const text = useText(TEXT);
  const [pseudonymise, setPseudonymise] = useState(false);
  const saving = useExport({ what, format, pseudonymise });
  const button = (caption: string, setAside?: number): ReactNode => (
    <Button
      key={caption}
      variant={format === 'banca' || setAside ? 'default' : 'filled'}
      leftSection={<IconDownload size={16} />}
      loading={saving.isPending && saving.variables === setAside}
      onClick={() => saving.mutate(setAside)}
    >
      {caption}
    </Button>
  );
  const left = earlier.reduce((sum, { rows }) => sum + rows, 0);
  return (
    <>
      {what === 'human' && (
        <Checkbox
          label={text.pseudonymise}
          description={text.pseudonymiseHint}
          checked={pseudonymise}
          onChange={(event) => setPseudonymise(event.target.checked)}
        />
      )}
      {left > 0 && (
        <Alert color="yellow" icon={<IconAlertTriangle />} title={text.setAside(left, what === 'gold')}>
          {text.setAsideWhy}
          <Group gap="xs" mt="sm">
            {earlier.map(({ version, rows }) => button(text.downloadSetAside(version, rows), version))}
          </Group>
        </Alert>
      )}
      <ErrorAlert error={saving.error} />
      <Group>{button(label)}</Group>
    </>
  );
}
