import { Anchor, Checkbox } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { Note } from '../../../../server/discovery/api/types.ts';
import { excerpt } from '../../../../server/domain/excerpt.ts';
import { useProject } from '../../../lib/context.ts';
import { useText } from '../../../lib/language.ts';
import classes from './modes.module.css';
import { TEXT } from './text.ts';

export interface Selection {
  has: (note: Note) => boolean;
  toggle: (note: Note) => void;
}

const MORE_AT_ONCE = 50;

export function NoteList({
  notes,
  atFirst,
  selection,
}: {
  notes: Note[];
  atFirst: number;
  selection: Selection;
}): ReactNode {
  const [text, { to }] = [useText(TEXT), useProject()];
  const [more, setMore] = useState(0);
  const left = notes.length - atFirst - more;
  if (notes.length === 0) return null;
  return (
    <div>
      <ul className={classes.notes}>
        {notes.slice(0, atFirst + more).map((note) => {
          const { key, item, message, quote, author, fromScoring } = note;
          return (
            <li key={key} data-selected={selection.has(note) || undefined}>
              <Checkbox
                id={`note-${key}`}
                mt={2}
                aria-label={text.select(excerpt(note.text, 80))}
                checked={selection.has(note)}
                onChange={() => selection.toggle(note)}
              />
              <div>
                <label htmlFor={`note-${key}`}>{note.text}</label>
                {quote && <blockquote>{quote}</blockquote>}
                <small>
                  <Anchor
                    component={Link}
                    inherit
                    underline="always"
                    state={note}
                    to={to(`items/read?${new URLSearchParams({ item, ...(message && { message: String(message) }) })}`)}
                  >
                    {text.where(excerpt(item, 40), message)}
                  </Anchor>
                  {` · ${author}${fromScoring ? `, ${text.fromScoring}` : ''}`}
                </small>
              </div>
            </li>
          );
        })}
      </ul>
      {left > 0 && (
        <Anchor component="button" type="button" size="sm" mt={4} onClick={() => setMore(more + MORE_AT_ONCE)}>
          {text.more(Math.min(left, MORE_AT_ONCE))}
        </Anchor>
      )}
    </div>
  );
}
