/** The first match wins, so a derived model (deepseek-r1-distill-llama) is listed before its base. */
const FAMILIES: [family: string, pattern: RegExp][] = [
  ['deepseek', /deepseek/],
  ['claude', /claude|^(?:opus|sonnet|haiku)(?![a-z])/],
  ['gemini', /gemini|gemma|(?<![a-z])palm(?![a-z])/],
  ['gpt', /(?<![a-z])(?:chat)?gpt(?![a-z]|-(?:j|neo)|4all)|^o[1-9](?![a-z\d])|davinci/],
  ['qwen', /qwen|(?<![a-z])q[wv]q(?![a-z])/],
  ['mistral', /(?:mis|mix|minis|magis|codes|devs|pix)tral/],
  ['llama', /(?<!(?<![a-z])o)llama/],
  ['phi', /(?<![a-z])phi(?![a-z])/],
  ['grok', /(?<![a-z])grok/],
  ['command', /(?<![a-z])(?:command-[ar]|aya)(?![a-z])/],
  ['nova', /(?<![a-z])nova-(?:micro|lite|pro|premier|\d)/],
  ['sabia', /(?<![a-z])sabia/],
  ['granite', /granite/],
  ['kimi', /(?<![a-z])kimi(?![a-z])/],
  ['glm', /(?<![a-z])(?:chat)?glm(?![a-z])/],
  ['olmo', /(?<![a-z])olmo/],
  ['falcon', /falcon/],
];

/** Endings that name a packaging or a snapshot of a model, not another model. */
const PACKAGING =
  /-(?:latest|free|instruct|it|chat|hf|gguf|awq|gptq|mlx|b?fp?(?:8|16|32)|int[48]|i?q\d(?:-(?:[01kmsl]|xx?s|nl|xl))*|20\d\d-?\d\d-?\d\d(?:-v\d(?:-\d)?)?)$/;

/** Lower case, without the host or maker in front: `openrouter/openai/GPT-4o` is `gpt-4o`. */
function bareName(name: string): string {
  return name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .trim()
    .toLowerCase()
    .replace(/^.*[/\\]/, '')
    .replace(/^(?:(?:us|eu|apac|global)\.)?(?:openai|anthropic|ollama|google|meta|amazon|cohere)[.:-]/, '')
    .replace(/[\s_:@]+/g, '-');
}

/** The line of models that a name belongs to (`gpt`, `claude`, `llama`), or null when it names none that we know. */
export function modelFamily(name: string): string | null {
  const bare = bareName(name);
  return FAMILIES.find(([, pattern]) => pattern.test(bare))?.[0] ?? null;
}

function identity(name: string): string {
  let bare = bareName(name);
  while (PACKAGING.test(bare)) bare = bare.replace(PACKAGING, '');
  // Punctuation matters only between digits: llama3.1:8b is llama-3-1-8b, and is not llama-31-8b.
  return bare.replace(/[.-]+/g, '-').replace(/(?<!\d)-|-(?!\d)/g, '');
}

/** Whether two names mean one model, whatever the host's prefix, punctuation, quantisation or snapshot date. */
export function sameModel(a: string, b: string): boolean {
  const first = identity(a);
  return first !== '' && first === identity(b);
}
