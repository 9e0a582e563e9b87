import { Checkbox, Paper, Radio, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  type Correction,
  type ImportDecisions,
  type ImportName,
  type ImportPlan,
  openConflicts,
} from '../../../../server/data/api/imports.ts';
import { conflictSentences, flattenedSentences, removalSentences } from '../../../../server/data/wording/import.ts';
import { findingsText } from '../../../../server/domain/personal-data.ts';
import { TURN_CHOICES } from '../../../../server/domain/trace.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import classes from '../data.module.css';
import { TEXT } from './text.ts';

interface Props {
  plan: ImportPlan;
  decisions: ImportDecisions;
  /** The question whether to replace an earlier import, on whose answer the conflicts depend. */
  replacement: ReactNode;
  isSettled: boolean;
  onConflict: (choice: ImportDecisions['onConflict']) => void;
  onOptions: (options: ImportDecisions) => void;
}

export function Decisions({ plan, decisions, replacement, isSettled, onConflict, onOptions }: Props): ReactNode {
  const text = useText(TEXT);
  const language = useLanguage();
  const { twin, personalData, traces, flattened } = plan;
  const conflicts = conflictSentences(language, openConflicts(plan, decisions)).join(' ');
  return (
    <>
      {flattened && (
        <Question title={flattenedSentences(language, flattened).join(' ')}>
          <Checkbox
            label={text.complete}
            description={text.completeHint}
            checked={decisions.complete}
            onChange={(event) => onOptions({ complete: event.target.checked })}
          />
        </Question>
      )}
      {(decisions.turns || (traces && traces.turns > traces.items)) && (
        <Question title={text.turns}>
          <Radio.Group
            aria-label={text.turns}
            value={decisions.turns ?? 'whole'}
            onChange={(value) => onOptions({ turns: TURN_CHOICES.find((choice) => choice === value) })}
          >
            <Stack gap="sm">
              {(['whole', ...TURN_CHOICES] as const).map((choice) => (
                <Radio
                  key={choice}
                  value={choice}
                  label={text[choice][0]}
                  description={text[choice][1]}
                  disabled={choice === 'each' && plan.raters.length > 0}
                />
              ))}
            </Stack>
          </Radio.Group>
        </Question>
      )}
      {personalData[0] && (
        <Question title={text.personal(findingsText(personalData)[language])}>
          <Checkbox
            label={text.mask}
            description={text.maskHint(personalData[0].item)}
            checked={decisions.mask}
            onChange={(event) => onOptions({ mask: event.target.checked })}
          />
        </Question>
      )}
      {replacement}
      {isSettled && conflicts && (
        <Question title={conflicts}>
          <Radio.Group
            aria-label={conflicts}
            value={decisions.onConflict ?? ''}
            onChange={(value) => onConflict(value as ImportDecisions['onConflict'])}
          >
            <Stack gap="sm">
              <Radio value="keep" label={text.keep} />
              <Radio value="overwrite" label={text.overwrite} description={text.overwriteHint} />
            </Stack>
          </Radio.Group>
        </Question>
      )}
      {twin && !conflicts && (
        <Question title={text.twin(twin.name)}>
          <Checkbox
            label={text.another}
            checked={decisions.onConflict !== undefined}
            onChange={(event) => onConflict(event.target.checked ? 'keep' : undefined)}
          />
        </Question>
      )}
    </>
  );
}

interface ReplacementProps {
  earlier: ImportName;
  /** What replacing it would remove; absent while the files cannot be read. */
  correction: Correction | undefined;
  replaces: boolean | undefined;
  onChange: (replaces: boolean) => void;
}

export function Replacement({ earlier, correction, replaces, onChange }: ReplacementProps): ReactNode {
  const text = useText(TEXT);
  const language = useLanguage();
  const removals = correction ? removalSentences(language, correction) : [];
  return (
    <Question title={text.corrects(earlier.name)}>
      <Radio.Group
        aria-label={text.corrects(earlier.name)}
        value={String(replaces)}
        onChange={(value) => onChange(value === 'true')}
      >
        <Stack gap="sm">
          <Radio value="true" label={text.supersede} description={[...removals, text.supersedeHint].join(' ')} />
          <Radio value="false" label={text.keepBoth} />
        </Stack>
      </Radio.Group>
    </Question>
  );
}

function Question({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Paper withBorder radius="md" p="md" bg="var(--banca-page)" className={classes.wrap}>
      <Text fw={600} mb="sm">
        {title}
      </Text>
      {children}
    </Paper>
  );
}
