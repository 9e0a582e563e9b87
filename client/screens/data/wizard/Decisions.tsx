import { Checkbox, Paper, Radio, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type ImportDecisions, type ImportPlan, openConflicts } from '../../../../server/domain/imports.ts';
import { findingsText } from '../../../../server/domain/personal-data.ts';
import { conflictSentences, removalSentences } from '../../../../server/report/import-text.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import classes from '../data.module.css';
import { TEXT } from './text.ts';

/** What the person has answered about this plan. A new plan asks again. */
export interface Answers {
  supersede?: boolean;
  onConflict?: ImportDecisions['onConflict'];
}

interface Props {
  plan: ImportPlan;
  decisions: ImportDecisions;
  answers: Answers;
  onAnswer: (answers: Answers) => void;
  onMask: (mask: boolean) => void;
}

export function Decisions({ plan, decisions, answers, onAnswer, onMask }: Props): ReactNode {
  const text = useText(TEXT);
  const language = useLanguage();
  const { correction, twin, personalData } = plan;
  const conflicts = conflictSentences(language, openConflicts(plan, decisions)).join(' ');
  const isSettled = !correction || answers.supersede !== undefined;
  return (
    <>
      {personalData[0] && (
        <Question title={text.personal(findingsText(personalData)[language])}>
          <Checkbox
            label={text.mask}
            description={text.maskHint(personalData[0].item)}
            checked={decisions.mask}
            onChange={(event) => onMask(event.target.checked)}
          />
        </Question>
      )}
      {correction && (
        <Question title={text.corrects(correction.name)}>
          <Radio.Group
            aria-label={text.corrects(correction.name)}
            value={String(answers.supersede)}
            onChange={(value) => onAnswer({ supersede: value === 'true' })}
          >
            <Stack gap="sm">
              <Radio
                value="true"
                label={text.supersede}
                description={[...removalSentences(language, correction), text.supersedeHint].join(' ')}
              />
              <Radio value="false" label={text.keepBoth} />
            </Stack>
          </Radio.Group>
        </Question>
      )}
      {isSettled && conflicts && (
        <Question title={conflicts}>
          <Radio.Group
            aria-label={conflicts}
            value={answers.onConflict ?? ''}
            onChange={(value) => onAnswer({ ...answers, onConflict: value as Answers['onConflict'] })}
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
            checked={answers.onConflict !== undefined}
            onChange={(event) => onAnswer({ ...answers, onConflict: event.target.checked ? 'keep' : undefined })}
          />
        </Question>
      )}
    </>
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
