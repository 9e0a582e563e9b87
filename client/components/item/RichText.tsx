import { type ComponentType, type ReactNode, useEffect, useMemo, useState } from 'react';
import { defineText } from '../../../server/domain/language.ts';
import { useText } from '../../lib/language.ts';
import classes from './item.module.css';
import { structureOf } from './structure.ts';

const SPEAKERS = defineText<Record<string, string>>(
  { system: 'System', developer: 'Developer', user: 'User', assistant: 'Assistant', tool: 'Tool' },
  { system: 'Sistema', developer: 'Desenvolvedor', user: 'Usuário', assistant: 'Assistente', tool: 'Ferramenta' },
);

type Renderer = ComponentType<{ text: string }>;
let loadedMarkdown: Renderer | undefined;

/** The renderer loads on first need. Until then, or with the server away, the text shows as it was written. */
function MarkdownWhenLoaded({ text }: { text: string }): ReactNode {
  const [Markdown, setMarkdown] = useState(() => loadedMarkdown);
  useEffect(() => {
    import('./Markdown.tsx').then(
      (module) => {
        loadedMarkdown = module.default;
        setMarkdown(() => module.default);
      },
      () => {},
    );
  }, []);
  return Markdown ? <Markdown text={text} /> : <div className={classes.plain}>{text}</div>;
}

/** Plain text, Markdown, JSON, a chat transcript or a list of sources, whichever the text is. */
export function RichText({ text, listIsSources }: { text: string; listIsSources?: boolean }): ReactNode {
  const speakers = useText(SPEAKERS);
  const structure = useMemo(() => structureOf(text, { listIsSources }), [text, listIsSources]);
  if ('passages' in structure) {
    return (
      <ol className={classes.passages}>
        {structure.passages.map((passage, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: passages have no identity but their place
          <li key={index} data-role={structure.kind === 'transcript' ? passage.heading : undefined}>
            <div className={classes.speaker}>
              {Object.hasOwn(speakers, passage.heading) ? speakers[passage.heading] : passage.heading}
            </div>
            <RichText text={passage.text} />
          </li>
        ))}
      </ol>
    );
  }
  if (structure.kind === 'markdown') return <MarkdownWhenLoaded text={text} />;
  return <div className={classes[structure.kind]}>{structure.text}</div>;
}
