import { badInput, UserError } from '../../domain/errors.ts';
import { advice, type Message } from '../../domain/language.ts';

export type Protocol = 'openai' | 'anthropic';

/** Where a model is served. It holds the way to the key and never the key, so it is safe to record. */
export interface Endpoint {
  protocol: Protocol;
  baseUrl: string;
  keyEnv?: string | undefined;
  /** For a key that a program gave, or a named connection from Settings, whose `readKey` throws once that has changed. */
  saved?: { name?: string; hasKey: boolean; readKey(): string | undefined };
}

/** A maker's usual variable is read only for that maker's own address. */
const USUAL_KEYS = new Map([
  ['https://api.openai.com', 'OPENAI_API_KEY'],
  ['https://api.anthropic.com', 'ANTHROPIC_API_KEY'],
  ['https://openrouter.ai', 'OPENROUTER_API_KEY'],
]);

/** Azure's portal shows an address for each deployment, with a version, which needs a client of Azure's own. */
export const azureAddress = (origin: string): Message => ({
  en: `For Azure OpenAI, use the address ${origin}/openai/v1, with the name of your deployment as the model.`,
  pt: `No Azure OpenAI, use o endereço ${origin}/openai/v1, com o nome da sua implantação (deployment) como modelo.`,
});

/** Checks an address and fills in what follows from it. */
export function endpointOf(given: {
  baseUrl: string;
  protocol?: Protocol | undefined;
  keyEnv?: string | undefined;
}): Endpoint {
  const url = URL.parse(given.baseUrl.trim());
  // These messages do not quote what was given, which may hold a key.
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw badInput(
      "The model server's address must begin with http:// or https://, as in http://localhost:11434/v1.",
      'O endereço do servidor de modelos deve começar com http:// ou https://, como em http://localhost:11434/v1.',
    );
  }
  if (url.searchParams.has('api-version')) throw new UserError('bad_input', azureAddress(url.origin));
  if (url.username || url.password || url.search) {
    throw badInput(
      "The model server's address must hold no password and no query.",
      'O endereço do servidor de modelos não pode ter senha nem parâmetros.',
      advice({
        page: { en: 'Give the key apart from the address.', pt: 'Informe a chave separada do endereço.' },
        terminal: { en: 'Put the key in an environment variable.', pt: 'Ponha a chave em uma variável de ambiente.' },
      }),
    );
  }
  if (given.keyEnv !== undefined && !/^[A-Z_][A-Z\d_]*$/.test(given.keyEnv)) {
    throw badInput(
      'Give the name of the environment variable that holds the key, in capitals (MY_API_KEY), not the key itself.',
      'Informe o nome da variável de ambiente que guarda a chave, em maiúsculas (MINHA_CHAVE), e não a própria chave.',
    );
  }
  const protocol = given.protocol ?? (url.hostname === 'api.anthropic.com' ? 'anthropic' : 'openai');
  const route = protocol === 'openai' ? /\/chat\/completions$/ : /\/v1(\/messages)?$/;
  return {
    protocol,
    baseUrl: url.origin + url.pathname.replace(/\/+$/, '').replace(route, ''),
    keyEnv: given.keyEnv ?? USUAL_KEYS.get(url.origin),
  };
}

/** Servers quote a key back, as it is or escaped. A short plain word ("ollama") is a placeholder, and would match ordinary text. */
export function redactor(key: string | undefined): (text: string) => string {
  if (!key || /^(?:[a-z]{1,8}|.{1,3})$/i.test(key)) return (text) => text;
  const inJson = JSON.stringify(key).slice(1, -1);
  const forms = [...new Set([key, inJson, inJson.replaceAll('/', '\\/'), encodeURIComponent(key)])];
  return (text) => forms.reduce((rest, form) => rest.replaceAll(form, '[key]'), text);
}

export function readKey({ keyEnv, saved }: Endpoint): string | undefined {
  if (saved) return saved.readKey();
  if (keyEnv === undefined) return undefined;
  const key = process.env[keyEnv]?.trim();
  if (key && /^[\x20-\x7e]+$/.test(key)) return key;
  throw key
    ? badInput(
        `The environment variable ${keyEnv} holds characters that no API key has. Copy the key again.`,
        `A variável de ambiente ${keyEnv} tem caracteres que nenhuma chave de API tem. Copie a chave de novo.`,
      )
    : badInput(
        `The environment variable ${keyEnv} is not set. Put the API key in it.`,
        `A variável de ambiente ${keyEnv} não está definida. Ponha nela a chave de API.`,
      );
}

/**
 * What a request to OpenRouter adds, at its own address or at a gateway's that names it. By default it may choose a
 * provider that ignores a parameter, and it cuts the middle out of a prompt too long for a small model.
 */
export const openRouterFields = (baseUrl: string): object | undefined =>
  /\bopenrouter\b/i.test(baseUrl)
    ? { provider: { require_parameters: true }, plugins: [{ id: 'context-compression', enabled: false }] }
    : undefined;
