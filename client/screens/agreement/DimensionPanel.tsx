import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { chart } from '../../../server/platform/render/document.ts';
import { formats } from '../../../server/platform/render/format.ts';
import type { DimensionAgreement } from '../../../server/reports/api/agreement.ts';
import { dimensionsChart } from '../../../server/reports/wording/agreement/charts.ts';
import { AGREEMENT_STEPS, headline, READING_TONES } from '../../../server/reports/wording/agreement/findings.ts';
import type { RoundsView } from '../../../server/reports/wording/agreement/rounds.ts';
import { basisNote, remarks, sharedItems } from '../../../server/reports/wording/agreement/sections.ts';
import { AGREEMENT_TEXT } from '../../../server/reports/wording/agreement/text.ts';
import { type Destination, GoTo } from '../../components/GoTo.tsx';
import { ItemsLink } from '../../components/ItemsLink.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Answer } from '../../components/report/Answer.tsx';
import { NextStep } from '../../components/report/NextStep.tsx';
import { Report } from '../../components/report/Report.tsx';
import { useLanguage, useText } from '../../lib/language.ts';
import { useApi } from '../../lib/queries.ts';
import { DisputedTexts } from './DisputedTexts.tsx';
import { RescoreOffer } from './RescoreOffer.tsx';
import { RoundAnswer } from './RoundAnswer.tsx';
import { TEXT } from './text.ts';

const SCREENS: Record<DimensionAgreement['nextStep'], Destination> = {
  add_reviewer: 'people',
  add_overlap: 'assignment',
  rate_more: 'assignment',
  vary_items: 'data',
  fix_rubric: 'rubric',
  refine_rubric: 'rubric',
  proceed: 'adjudication',
};

/** One sentence, one figure and the disputed texts. */
export function DimensionPanel({
  dimension,
  rounds,
}: {
  dimension: DimensionAgreement;
  rounds: RoundsView | undefined;
}): ReactNode {
  const [text, words, language] = [useText(TEXT), useText(AGREEMENT_TEXT), useLanguage()];
  const { id, items, alpha, reading, nextStep } = dimension;
  const query = { queue: 'open', dimension: id, page: 1 } as const;
  const disputes = useApi('GET /projects/:project/disputes', { query }, { enabled: items > 0 });
  const gloss =
    items === 0 ? (
      basisNote(dimension, language)
    ) : (
      <>
        {text.measuredOn(words.reviewerCount(dimension.raters))}{' '}
        <ItemsLink {...sharedItems(dimension)}>{words.itemCount(items)}</ItemsLink>.{' '}
        {alpha.value !== null && text.alpha(formats(language).number(alpha.value))}
      </>
    );
  const findings = dimension.findings.filter(({ kind }) => kind !== 'earlier_gold');
  const needsTalk = nextStep === 'fix_rubric' || nextStep === 'refine_rubric';
  const allSettled = nextStep === 'proceed' && disputes.data?.items.open === 0;
  return (
    <>
      {rounds ? (
        <RoundAnswer view={rounds} dimension={dimension} />
      ) : (
        <>
          <Answer tone={READING_TONES[reading]} headline={headline(dimension, language)} gloss={gloss}>
            <Report
              content={[
                alpha.value !== null && chart(() => dimensionsChart([dimension], language)),
                remarks({ ...dimension, findings }, language),
              ]}
            />
            {allSettled ? (
              <NextStep advice={text.toJudge} screen="judges" />
            ) : (
              <NextStep
                advice={AGREEMENT_STEPS[language][nextStep]}
                action={
                  <Group gap="xs">
                    {needsTalk && <GoTo screen="round" secondary />}
                    <GoTo screen={SCREENS[nextStep]} dimension={id} />
                  </Group>
                }
              />
            )}
          </Answer>
          <RescoreOffer dimension={dimension} />
        </>
      )}
      {items > 0 && (
        <Loaded query={disputes}>
          {(list) => <DisputedTexts dimension={dimension} query={query} disputes={list} />}
        </Loaded>
      )}
    </>
  );
}
