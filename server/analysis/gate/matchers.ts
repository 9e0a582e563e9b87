import type { Ajv, Options, ValidateFunction } from 'ajv';
import type { Check, GateCase } from '../../domain/gate.ts';

/** The cases' patterns and schemas, compiled once each. */
export interface Matchers {
  matches(pattern: string, text: string, ignoreCase: boolean): boolean;
  /** What is wrong with the value, or null when it fits. */
  schemaFault(schema: object, value: unknown): string | null;
}

export interface BadCheck {
  id: string;
  type: 'regex' | 'jsonSchema';
  cause: string;
}

interface Pattern {
  test(text: string): boolean;
  toString(): string;
}
type PatternCompiler = (source: string, ignoreCase?: boolean) => Pattern;

/** Matching takes time in proportion to this size times the text's length. */
const MAX_PROGRAM_SIZE = 10_000;

const RARE_USES = 32;

/** Loads RE2 and Ajv only when a case needs them. */
export async function compileMatchers(cases: GateCase[]): Promise<{ matchers: Matchers; faults: BadCheck[] }> {
  const uses = (...types: Check['type'][]): boolean =>
    cases.some(({ checks }) => checks.some((check) => types.includes(check.type)));
  const pattern = uses('regex', 'notRegex', 'jsonSchema') ? await patternCompiler() : undefined;
  const schema = uses('jsonSchema') ? await schemaCompiler(pattern!) : undefined;

  const faults: BadCheck[] = [];
  for (const { id, checks, ignoreCase } of cases) {
    for (const check of checks) {
      try {
        if (check.type === 'regex' || check.type === 'notRegex') pattern!(undelimited(check.value), ignoreCase);
        if (check.type === 'jsonSchema') schema!(check.value);
      } catch (error) {
        faults.push({ id, type: check.type === 'jsonSchema' ? check.type : 'regex', cause: (error as Error).message });
      }
    }
  }

  const matchers: Matchers = {
    matches: (source, text, ignoreCase) => pattern!(undelimited(source), ignoreCase).test(text),
    schemaFault(definition, value) {
      const validate = schema!(definition);
      if (validate(value)) return null;
      const { instancePath, message } = validate.errors![0]!;
      return `${instancePath} ${message}`.trim();
    },
  };
  return { matchers, faults };
}

/** `/yes/i` becomes `(?i)yes`. */
function undelimited(source: string): string {
  const [, body, flags] = /^\/(.+)\/([gimsu]*)$/s.exec(source) ?? [];
  if (body === undefined) return source;
  const kept = flags!.replace(/[gu]/g, '');
  return kept ? `(?${kept})${body}` : body;
}

async function patternCompiler(): Promise<PatternCompiler> {
  const { RE2JS } = await import('re2js');
  const compiled = new Map<string, Pattern>();
  return (source, ignoreCase = false) => {
    const key = `${ignoreCase ? '(?i)' : ''}${source.normalize('NFC')}`;
    let pattern = compiled.get(key);
    if (!pattern) {
      const program = RE2JS.compile(RE2JS.translateRegExp(key));
      if (program.programSize() > MAX_PROGRAM_SIZE) throw new Error('the pattern is too large');
      // The fastest engine first builds tables, which only pays for a pattern that many cases share.
      let uses = 0;
      pattern = {
        test: (text) => (++uses > RARE_USES ? program.test(text) : program.matcher(text).find()),
        // Ajv tells patterns apart by this.
        toString: () => key,
      };
      compiled.set(key, pattern);
    }
    return pattern;
  };
}

async function schemaCompiler(pattern: PatternCompiler): Promise<(schema: object) => ValidateFunction> {
  const [{ Ajv }, { Ajv2019 }, { Ajv2020 }, formats] = await Promise.all([
    import('ajv'),
    import('ajv/dist/2019.js'),
    import('ajv/dist/2020.js'),
    import('ajv-formats'),
  ]);
  const options: Options = {
    // A mistyped keyword would otherwise accept everything.
    strictSchema: true,
    strictTypes: false,
    strictTuples: false,
    allowMatchingProperties: true,
    ownProperties: true,
    addUsedSchema: false,
    keywords: ['example'],
    code: { optimize: false, regExp: Object.assign((source: string) => pattern(source), { code: 're2js' }) },
  };
  const dialects = new Map<typeof Ajv, Ajv>();
  const compiled = new Map<string, ValidateFunction>();
  return (schema) => {
    const text = JSON.stringify(schema);
    let validate = compiled.get(text);
    if (!validate) {
      const { $schema, ...body } = schema as Record<string, unknown>;
      // An asynchronous validator answers with a promise, which would read as "valid".
      if (body.$async) throw new Error('$async is not supported');
      const declared = String($schema ?? '');
      const older = declared ? declared.includes('draft-0') : /"items":\[|"additionalItems":/.test(text);
      const Dialect = older ? Ajv : declared.includes('2019-09') ? Ajv2019 : Ajv2020;
      if (!dialects.has(Dialect)) dialects.set(Dialect, formats.default(new Dialect(options)));
      validate = dialects.get(Dialect)!.compile(body);
      compiled.set(text, validate);
    }
    return validate;
  };
}
