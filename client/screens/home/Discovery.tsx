import type { ReactNode } from 'react';
import type { Findings } from '../../../server/discovery/api/types.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../lib/language.ts';
import { useApi } from '../../lib/queries.ts';
import { Progress } from '../items/modes/Progress.tsx';
import { NextPanel } from './NextPanel.tsx';
import { TEXT } from './text.ts';

/** So few notes are not yet worth grouping, unless nothing is left to read. */
const NOTES_TO_GROUP = 10;

function stepOf({
  notes,
  ungrouped,
  modes,
  saturation: { advice },
}: Findings): 'read' | 'group' | 'dimension' | 'write' {
  const hasRead = advice === 'enough' || advice === 'all_read';
  if (advice === 'group' || ungrouped >= NOTES_TO_GROUP || (hasRead && notes > 0 && modes.length === 0)) return 'group';
  if (!hasRead) return 'read';
  return modes.length > 0 ? 'dimension' : 'write';
}

const SCREENS = { read: 'read', group: 'modes', dimension: 'modes', write: 'firstRubric' } as const;

/** Home, until the project has a rubric. */
export function Discovery(): ReactNode {
  const text = useText(TEXT);
  return (
    <Loaded query={useApi('GET /projects/:project/findings')}>
      {(findings) => (
        <>
          <Progress findings={findings}>{false}</Progress>
          <NextPanel advice={text.discovery[stepOf(findings)]} screen={SCREENS[stepOf(findings)]} />
        </>
      )}
    </Loaded>
  );
}
