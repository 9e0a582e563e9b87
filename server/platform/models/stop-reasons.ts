import { advice, type Message, sentences } from '../../domain/language.ts';
import { azureAddress, type Endpoint } from './endpoint.ts';

const NO_CREDIT =
  /insufficient_quota|credit balance|spend(?:ing)?.limit|insufficient credits|usage limits|key limit exceeded/i;
const WRONG_KEY = /invalid.api.key|api.key.not.valid|incorrect api key|valid api key/i;
const NO_MODEL =
  /model_not_found|(?:invalid|unknown|no such) model|not a valid model|\bmodel\b[^\n]{0,120}(?:not found|not exist)/i;
const NO_DEPLOYMENT = /DeploymentNotFound|API deployment for this resource does not exist/i;
/** LM Studio says this in a 200. */
const NO_ROUTE = /unexpected endpoint or method/i;
const AZURE_ADDRESS =
  /^https:\/\/[^/]+\.(?:openai|cognitiveservices|services\.ai)\.azure\.com(?:\/|$)|\/openai\/deployments\//;
const AZURE_NO_ROUTE = /"Resource not found"/;

export const blockedByProxy = (baseUrl: string): Message => ({
  en: `A proxy or firewall blocked the call to ${baseUrl}. Ask whoever runs it to allow the call.`,
  pt: `Um proxy ou firewall bloqueou a chamada a ${baseUrl}. Peça a quem o administra que a libere.`,
});

export const PROXY_PASSWORD: Message = {
  en: 'The proxy wants a user name and password. Put them in HTTPS_PROXY or HTTP_PROXY, as in http://USER:PASSWORD@proxy.example.org:3128.',
  pt: 'O proxy exige usuário e senha. Ponha-os em HTTPS_PROXY ou HTTP_PROXY, como em http://USUARIO:SENHA@proxy.example.org:3128.',
};

export function noApiAt({ baseUrl, protocol }: Endpoint): Message {
  const hint = protocol === 'openai' && !baseUrl.endsWith('/v1');
  return {
    en: `No model API answers at ${baseUrl}. Check the address${hint ? ', which usually ends in /v1' : ''}.`,
    pt: `Nenhuma API de modelos responde em ${baseUrl}. Confira o endereço${hint ? ', que costuma terminar em /v1' : ''}.`,
  };
}

export function keyRefused({ baseUrl, keyEnv, saved }: Endpoint): Message {
  if (saved && !saved.name) return { en: `${baseUrl} refused the API key.`, pt: `${baseUrl} recusou a chave de API.` };
  if (saved) {
    return {
      en: `${baseUrl} ${saved.hasKey ? 'refused the saved API key' : 'wants an API key'}. The administrator can enter one by editing the connection "${saved.name}" in Settings.`,
      pt: `${baseUrl} ${saved.hasKey ? 'recusou a chave de API salva' : 'exige uma chave de API'}. O administrador pode informar uma ao editar a conexão "${saved.name}" em Configurações.`,
    };
  }
  if (keyEnv) {
    return {
      en: `${baseUrl} refused the API key in ${keyEnv}.`,
      pt: `${baseUrl} recusou a chave de API em ${keyEnv}.`,
    };
  }
  return sentences(
    { en: `${baseUrl} wants an API key.`, pt: `${baseUrl} exige uma chave de API.` },
    advice({
      page: {
        en: "Whoever runs this server can name the variable that holds it, in the connection's _KEY_ENV.",
        pt: 'Quem administra este servidor pode indicar a variável que a guarda, no _KEY_ENV da conexão.',
      },
      terminal: {
        en: 'Name the environment variable that holds it with --key-env.',
        pt: 'Indique a variável de ambiente que a guarda com --key-env.',
      },
    }),
  );
}

/** Why no call can work until the user acts, when an answer shows that. A bare 403 may be about one prompt alone. */
export function stopReason(status: number, evidence: string, endpoint: Endpoint, model: string): Message | undefined {
  const { baseUrl, protocol } = endpoint;
  const onAzure = protocol === 'openai' && (AZURE_ADDRESS.test(baseUrl) || AZURE_NO_ROUTE.test(evidence));
  const azure = onAzure && !baseUrl.endsWith('/v1') ? azureAddress(new URL(baseUrl).origin) : undefined;
  if (status === 407) return PROXY_PASSWORD;
  if (status === 402 || NO_CREDIT.test(evidence)) {
    return { en: `The account at ${baseUrl} has no credit left.`, pt: `A conta em ${baseUrl} está sem crédito.` };
  }
  if (status === 401 || WRONG_KEY.test(evidence)) return sentences(keyRefused(endpoint), azure);
  if (status === 403) return undefined;
  if (NO_DEPLOYMENT.test(evidence)) {
    const missing = {
      en: `${baseUrl} has no deployment "${model}". On Azure the model is the name of your deployment, which can take 5 minutes to start.`,
      pt: `${baseUrl} não tem a implantação (deployment) "${model}". No Azure, o modelo é o nome da sua implantação, que pode levar 5 minutos para entrar no ar.`,
    };
    return azure ?? missing;
  }
  if (NO_MODEL.test(evidence) || (status === 404 && /\bmodel\b/i.test(evidence))) {
    return { en: `${baseUrl} has no model "${model}".`, pt: `${baseUrl} não tem o modelo "${model}".` };
  }
  if (status === 404 || status === 405 || (status >= 300 && status < 400) || NO_ROUTE.test(evidence)) {
    return azure ?? noApiAt(endpoint);
  }
  return status === 400 && /api.version/i.test(evidence) ? azure : undefined;
}
