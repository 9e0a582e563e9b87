export const SNIPPET_KINDS = ['TypeScript', 'Python', 'curl', 'promptfoo'] as const;
export type SnippetKind = (typeof SNIPPET_KINDS)[number];

/** Safe inside any quotes of any of the languages. */
const inUrl = (text: string): string =>
  encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

const ITEM = '{"input": "Where is my order?", "response": "It ships tomorrow."}';

/** Ways to call a judge: from its file, or over HTTP with a lead's token. */
export function snippets(origin: string, project: string, judge: string): Record<SnippetKind, string> {
  const url = `${origin}/api/v1/projects/${inUrl(project)}/judges/${inUrl(judge)}/score`;
  return {
    TypeScript: `import { loadJudge } from 'banca';

const judge = await loadJudge('judge.json', {
  baseUrl: process.env.MODEL_URL ?? 'http://localhost:11434/v1',
  apiKey: process.env.MODEL_KEY,
});
const { dimensions } = await judge.score({ input: 'Where is my order?', response: 'It ships tomorrow.' });
for (const { id, outcome, score } of dimensions) console.log(id, outcome, score);
`,
    Python: `import json, os, urllib.request

item = ${ITEM}
request = urllib.request.Request(
    "${url}",
    data=json.dumps({"item": item}).encode(),
    headers={"Authorization": "Bearer " + os.environ["BANCA_TOKEN"], "Content-Type": "application/json"},
)
with urllib.request.urlopen(request) as answer:
    for dimension in json.load(answer)["dimensions"]:
        print(dimension["id"], dimension["outcome"], dimension["score"])
`,
    curl: `curl '${url}' \\
  -H "Authorization: Bearer $BANCA_TOKEN" \\
  -H 'Content-Type: application/json' \\
  -d '{"item": ${ITEM}}'
`,
    promptfoo: `defaultTest:
  assert:
    - type: javascript
      value: |
        const item = { input: context.prompt, response: output };
        return fetch('${url}', {
          method: 'POST',
          headers: { Authorization: 'Bearer ' + process.env.BANCA_TOKEN, 'Content-Type': 'application/json' },
          body: JSON.stringify({ item }),
        }).then((answer) => answer.json()).then(({ dimensions, error }) => {
          if (error) throw new Error(error.message);
          const pass = dimensions.every((one) => one.outcome === 'scored' && one.passes !== false);
          const reason = dimensions.map((one) => one.id + ': ' + (one.score ?? one.outcome)).join('; ');
          return { pass, score: Number(pass), reason };
        });
`,
  };
}
