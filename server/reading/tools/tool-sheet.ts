import type { ColumnRole, ReadAs } from '../../domain/columns.ts';
import type { FileRecord } from '../../platform/formats/json.ts';
import { sheetOfRecords, textOf } from '../../platform/formats/json-sheet.ts';
import { faultAt, listed, noteAt, placeOf } from '../../platform/formats/place.ts';
import type { Sheet } from '../../platform/formats/sheet.ts';
import type { Notes, Reading } from '../ratings/layout.ts';
import { rubricDimensionNamed } from '../ratings/rubric-names.ts';
import type { TraceReader } from '../traces/trace-sheet.ts';
import { readArgilla } from './argilla.ts';
import type { Tool } from './detect.ts';
import { readLabelStudio } from './label-studio.ts';
import { readLangfuse } from './langfuse.ts';
import { readPromptfoo } from './promptfoo.ts';
import type { ToolRating } from './tool-export.ts';

const READERS = {
  'Label Studio': readLabelStudio,
  Argilla: readArgilla,
  Langfuse: readLangfuse,
  promptfoo: readPromptfoo,
};

const OWN_COLUMNS: ColumnRole[] = ['id', 'rater', 'kind', 'dimension', 'score', 'outcome', 'note', 'confidence'];

/** Another tool's export as a long sheet, with the side of its ratings that it was given for. */
export function sheetOfExport(
  file: string,
  tool: Tool,
  records: FileRecord[],
  as: ReadAs,
  reading: Notes & Pick<Reading, 'rubric'>,
  traces: TraceReader,
): Sheet {
  const { rubric } = reading;
  const place = placeOf({ file });
  const { items, warnings, judgesMissing } = READERS[tool](records, { file, rubric });
  if (judgesMissing && as === 'judges') throw faultAt(place, judgesMissing.en, judgesMissing.pt);
  if (judgesMissing && (as === 'auto' || as === 'sheet')) warnings.push(judgesMissing);
  reading.guesses.push(noteAt(place, `read as an export of ${tool}.`, `lido como uma exportação do ${tool}.`));
  reading.warnings.push(...warnings.map(({ en, pt }) => noteAt(place, en, pt)));

  const isWanted = ({ kind, value }: ToolRating): boolean =>
    textOf(value) !== '' && as !== 'items' && (as === 'human' ? kind !== 'judge' : as !== 'judges' || kind === 'judge');
  const all = items.flatMap(({ ratings }) => ratings.filter(isWanted));
  const notScores = new Set(all.filter(({ value }) => typeof value === 'object').map(({ dimension }) => dimension));
  const names = [...new Set(all.map(({ dimension }) => dimension))].filter((name) => !notScores.has(name));
  const renamed = rubric?.dimensions.length === 1 && names.length === 1 ? rubric.dimensions[0]!.id : undefined;
  const unknown = names.filter((name) => rubric && !renamed && !rubricDimensionNamed(rubric, name));
  const kept = new Set(names.filter((name) => !unknown.includes(name)));
  if (as !== 'items' && as !== 'auto' && names.length === 0) {
    const [en, pt] = as === 'judges' ? ["judges'", 'de juízes'] : ["people's", 'de pessoas'];
    throw faultAt(
      place,
      `this export of ${tool} holds no ${en} scores.`,
      `esta exportação do ${tool} não traz notas ${pt}.`,
    );
  }
  if (notScores.size > 0) {
    const shown = listed([...notScores]);
    reading.warnings.push(
      noteAt(
        place,
        `left out, since an answer is not one score: ${shown}.`,
        `de fora, pois a resposta não é uma única nota: ${shown}.`,
      ),
    );
  }
  if (unknown.length > 0) {
    const [en, pt] = [`not in the rubric: ${listed(unknown)}.`, `não estão na rubrica: ${listed(unknown)}.`];
    if (kept.size === 0) throw faultAt(place, `its dimensions are ${en}`, `suas dimensões ${pt}`);
    reading.warnings.push(noteAt(place, `left out, since they are ${en}`, `de fora, pois ${pt}`));
  }
  if (renamed && !rubricDimensionNamed(rubric!, names[0]!)) {
    reading.guesses.push(
      noteAt(
        place,
        `${listed(names)} is taken to be the rubric's ${renamed}.`,
        `${listed(names)} foi tomada como ${renamed} da rubrica.`,
      ),
    );
  }

  const rows = items.flatMap(({ line, id, data, ratings }) => {
    const own = Object.entries(traces.read({ line, values: data })).map(([key, value]) => [
      OWN_COLUMNS.includes(key as ColumnRole) ? `data.${key}` : key,
      textOf(value),
    ]);
    const item = { id, ...Object.fromEntries(own) };
    const wanted = ratings.filter((rating) => isWanted(rating) && kept.has(rating.dimension));
    if (wanted.length === 0) return [{ line, values: item }];
    return wanted.map(({ rater, kind, dimension, value, outcome, remark, confidence, line: ownLine }) => ({
      line: ownLine ?? line,
      values: {
        ...item,
        rater,
        kind,
        dimension: renamed ?? dimension,
        score: value,
        outcome,
        note: remark,
        confidence: isShare(confidence) ? confidence : '',
      },
    }));
  });
  return { ...sheetOfRecords(file, rows), fixedRoles: OWN_COLUMNS };
}

const isShare = (value: unknown): boolean => typeof value === 'number' && value >= 0 && value <= 1;
