import type { Message } from '../domain/language.ts';
import { readSource } from '../platform/formats/source.ts';
import { endpointOf, type Protocol } from '../platform/models/endpoint.ts';
import { createProvider } from '../platform/models/provider.ts';
import { readSavedJudge } from './saved-judge.ts';
import { itemScorer } from './score-item.ts';

interface Options {
  baseUrl: string;
  apiKey?: string | undefined;
  protocol?: Protocol | undefined;
  onNotice?: (message: string) => void;
}

export async function loadJudge(
  file: string,
  { baseUrl = '', apiKey, protocol, onNotice }: Partial<Options> = {},
): Promise<{ name: string; score: ReturnType<typeof itemScorer> }> {
  const { saved, warnings } = readSavedJudge(readSource(file));
  const tell = (notice: Message): void => onNotice?.(notice.en);
  warnings.forEach(tell);
  const given = apiKey ? { saved: { hasKey: true, readKey: () => apiKey } } : {};
  const provider = await createProvider({ ...endpointOf({ baseUrl, protocol }), ...given }, { onNotice: tell });
  return { name: saved.name, score: itemScorer(saved.name, saved, provider, 'en') };
}
