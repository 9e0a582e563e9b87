import { parse } from 'yaml';
import { isObject } from '../../domain/json.ts';
import { checked } from '../../platform/formats/checked.ts';
import { decodeText } from '../../platform/formats/decode.ts';
import { headerKey } from '../../platform/formats/headers.ts';
import { faultAt, placeOf, printable } from '../../platform/formats/place.ts';
import type { SourceFile } from '../../platform/formats/source.ts';
import { type SystemConfiguration, systemSchema } from '../api/gate.ts';

const SETTING_NAMES = new Map(
  Object.entries({
    model: 'model modelo',
    prompt: 'prompt systemprompt instrucoes',
    parameters: 'parameters params parametros',
    tools: 'tools ferramentas',
    retrievalIndex: 'retrievalindex index indice indicedebusca',
    judgeVersion: 'judgeversion judge juiz versaodojuiz',
  }).flatMap(([setting, names]) => names.split(' ').map((name) => [name, setting] as const)),
);

/** A YAML or JSON file that describes the system under test. */
export function readSystem(file: SourceFile): SystemConfiguration {
  const text = decodeText(file);
  let content: unknown;
  try {
    content = parse(text, { logLevel: 'error' });
  } catch (error) {
    const cause = printable((error as Error).message, 200);
    throw faultAt(
      placeOf({ file: file.name }),
      `not valid YAML or JSON (${cause}).`,
      `não é YAML nem JSON válido (${cause}).`,
    );
  }
  const settings = isObject(content)
    ? Object.fromEntries(
        Object.entries(content).map(([key, value]) => [
          SETTING_NAMES.get(headerKey(key)) ?? key,
          typeof value === 'number' ? String(value) : value,
        ]),
      )
    : content;
  const known = Object.keys(systemSchema.shape).join(', ');
  return checked(
    systemSchema,
    settings,
    file,
    `a configuration holds only ${known}`,
    `uma configuração só tem ${known}`,
  );
}
