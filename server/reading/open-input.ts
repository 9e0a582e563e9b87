import type { ReadAs } from '../domain/columns.ts';
import { UserError } from '../domain/errors.ts';
import type { Message } from '../domain/language.ts';
import type { Rubric } from '../domain/rubric.ts';
import { listsIn } from '../platform/formats/json-lists.ts';
import { recordsOfJson } from '../platform/formats/json-records.ts';
import { sheetOfRecords } from '../platform/formats/json-sheet.ts';
import { openFile } from '../platform/formats/open.ts';
import { noteAt, placeOf } from '../platform/formats/place.ts';
import { recordsOfSheet } from '../platform/formats/records.ts';
import type { Sheet } from '../platform/formats/sheet.ts';
import type { SourceFile } from '../platform/formats/source.ts';
import { withoutFooter } from './guess/footer.ts';
import { withRatersInRows } from './guess/rater-slots.ts';
import type { KnownSheet, Notes } from './ratings/layout.ts';
import { isLangfuse, toolOf } from './tools/detect.ts';
import { asForm, asQualtrics } from './tools/forms.ts';
import { asMturk } from './tools/mturk.ts';
import { recordsOfOtlp } from './traces/otlp.ts';
import { TraceReader, withConversations } from './traces/trace-sheet.ts';

/** A file as sheets. Every reading that is tried shares it. */
export interface Opened extends Notes {
  sheets: KnownSheet[];
  /** Warnings of cells that could not be read. */
  unread: Message[];
  /** The paths of the lists in a JSON file. */
  lists: string[];
  error?: UserError;
}

export async function openInput(file: SourceFile, as: ReadAs, rubric: Rubric | undefined): Promise<Opened> {
  const opened: Opened = { sheets: [], guesses: [], warnings: [], unread: [], lists: [] };
  try {
    opened.sheets = await sheetsOf(file, as, rubric, opened);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    opened.error = error;
  }
  return opened;
}

async function sheetsOf(
  file: SourceFile,
  as: ReadAs,
  rubric: Rubric | undefined,
  opened: Opened,
): Promise<KnownSheet[]> {
  function reshaped(sheet: Sheet): KnownSheet {
    if (as === 'items') return sheet;
    for (const [source, recognise] of Object.entries({ MTurk: asMturk, Qualtrics: asQualtrics })) {
      const known = recognise(sheet, opened);
      if (!known) continue;
      opened.guesses.push(
        noteAt(placeOf(sheet), `read as an export of ${source}.`, `lido como uma exportação do ${source}.`),
      );
      return known;
    }
    const mayBeForm = (file.layout?.columnsAre ?? 'items') === 'items';
    return (mayBeForm && asForm(sheet)) || withRatersInRows(sheet, rubric, opened);
  }

  const content = await openFile(file, opened.guesses, opened.unread);
  if (Array.isArray(content) && !isLangfuse(content[0]!.columns.map(({ header }) => header))) {
    return content.map((sheet) => withConversations(reshaped(withoutFooter(sheet, opened))));
  }
  const traces = Array.isArray(content) || file.layout?.list ? undefined : recordsOfOtlp(file.name, content, opened);
  if (!Array.isArray(content) && !file.layout?.list && !traces) opened.lists = listsIn(content.documents);
  const records = traces ?? (Array.isArray(content) ? recordsOfSheet(content[0]!) : recordsOfJson(file, content));
  const reader = new TraceReader(file.name, as);
  // The first tasks of an export may have no annotation yet.
  const sample =
    records.length > 2000 ? records.filter((_, at) => at % Math.ceil(records.length / 2000) === 0) : records;
  const tool = sample.map(({ values }) => toolOf(values)).find(Boolean);
  if (!tool) return [reshaped(reader.finish(sheetOfRecords(file.name, reader.readAll(records)), opened))];
  opened.lists = [];
  const { sheetOfExport } = await import('./tools/tool-sheet.ts');
  return [reader.finish(sheetOfExport(file.name, tool, records, as, { ...opened, rubric }, reader), opened)];
}
