import { z } from 'zod';
import { parseJson } from '../../domain/json.ts';
import { checked } from '../../platform/formats/checked.ts';
import { decodeText } from '../../platform/formats/decode.ts';
import type { SourceFile } from '../../platform/formats/source.ts';
import { verdictSchema } from '../../reports/api/verdict.ts';
import { type RecordedRun, recordedRunSchema } from '../api/gate.ts';

export const readRecordedRun = (file: SourceFile): RecordedRun =>
  checked(
    recordedRunSchema,
    parseJson(decodeText(file)),
    file,
    'this recorded run is damaged, or comes from a newer Banca',
    'esta execução gravada está danificada, ou vem de um Banca mais novo',
  );

const verdictsSchema = z.object({
  dimensions: z.array(
    z.object({ id: z.string(), judges: z.array(z.object({ name: z.string(), verdict: verdictSchema })) }),
  ),
});

export const readVerdicts = (file: SourceFile): z.infer<typeof verdictsSchema> =>
  checked(
    verdictsSchema,
    parseJson(decodeText(file)),
    file,
    'this is not the output of banca compare --json',
    'isto não é a saída de banca compare --json',
  );
