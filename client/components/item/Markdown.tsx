import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { useText } from '../../lib/language.ts';
import { Scrollable } from '../Scrollable.tsx';
import classes from './item.module.css';

// A response's headings are not the page's, and its images must not be fetched from wherever a model pointed.
const heading: Components['h1'] = ({ children }) => <p className={classes.heading}>{children}</p>;

function WideTable({ children }: { children?: ReactNode }): ReactNode {
  return (
    <Scrollable label={useText({ en: 'Table', pt: 'Tabela' })}>
      <table>{children}</table>
    </Scrollable>
  );
}

const COMPONENTS: Components = {
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, heading])),
  a: ({ href, children }) => (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  ),
  img: ({ alt, src }) => <code>{`![${alt ?? ''}](${src ?? ''})`}</code>,
  table: WideTable,
  input: ({ checked }) => (checked ? '☑' : '☐'),
};

/** HTML in the text is shown as text. */
export default function Markdown({ text }: { text: string }): ReactNode {
  return (
    <div className={classes.markdown}>
      <ReactMarkdown remarkPlugins={[[remarkGfm, { singleTilde: false }]]} components={COMPONENTS}>
        {text}
      </ReactMarkdown>
    </div>
  );
}
