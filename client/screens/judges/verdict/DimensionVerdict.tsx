import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { DimensionComparison, JudgeComparison } from '../../../../server/reports/api/comparison.ts';
import type { JudgeReportPage } from '../../../../server/reports/api/index.ts';
import { headline, rubricWarning } from '../../../../server/reports/wording/comparison/answer.ts';
import { invalidReplies } from '../../../../server/reports/wording/comparison/judge-details.ts';
import { nextStepText } from '../../../../server/reports/wording/comparison/notes.ts';
import { accuracyFootnotes } from '../../../../server/reports/wording/comparison/tables.ts';
import { VERDICT_TONES } from '../../../../server/reports/wording/comparison/verdicts.ts';
import type { Destination } from '../../../components/GoTo.tsx';
import { Loaded } from '../../../components/Loaded.tsx';
import { Answer, Warning } from '../../../components/report/Answer.tsx';
import { NextStep } from '../../../components/report/NextStep.tsx';
import { Section } from '../../../components/Section.tsx';
import { useLanguage, useText } from '../../../lib/language.ts';
import { useApi } from '../../../lib/queries.ts';
import { LinkedReport } from '../LinkedReport.tsx';
import { MistakeCards } from '../mistakes/MistakeCards.tsx';
import { MISTAKE_TEXT } from '../mistakes/text.ts';
import { UnlessBlind } from '../mistakes/UnlessBlind.tsx';
import { useOpenJudge } from '../use-judges.ts';
import { Details } from './Details.tsx';
import { LeadingFigures } from './LeadingFigures.tsx';
import { TEXT } from './text.ts';

const PREVIEWED = 3;

interface Props {
  dimension: DimensionComparison;
  judge: JudgeComparison;
}

export function DimensionVerdict({
  page,
  dimension,
}: {
  page: JudgeReportPage;
  dimension: DimensionComparison;
}): ReactNode {
  const [text, language] = [useText(TEXT), useLanguage()];
  const { judges } = useOpenJudge();
  const judge = dimension.judges[0]!;
  const tally = page.tallies[dimension.id]!;
  if (judge.items === 0) {
    return (
      <Answer tone="muted" headline={headline(dimension, language)}>
        <Next dimension={dimension} judge={judge} />
        <LinkedReport
          content={[accuracyFootnotes(dimension, language), invalidReplies(judge, language, Infinity)]}
          judges={judges}
        />
      </Answer>
    );
  }
  const warning = rubricWarning(dimension, language);
  return (
    <>
      {warning && <Warning>{warning}</Warning>}
      <Answer
        tone={VERDICT_TONES[judge.verdict]}
        headline={headline(dimension, language)}
        gloss={text.whatToDo[judge.verdict]}
      >
        <LeadingFigures dimension={dimension} judge={judge} tally={tally} />
        <Next dimension={dimension} judge={judge} />
      </Answer>
      {tally.mistake > 0 && <WorstMistakes dimension={dimension} judge={judge} />}
      <Details page={page} dimension={dimension} judge={judge} />
    </>
  );
}

function Next({ dimension, judge }: Props): ReactNode {
  const text = useText(TEXT);
  const advice = nextStepText(judge, useLanguage());
  const { at } = useOpenJudge();
  const needsScores = judge.nextStep === 'label_more' || judge.nextStep === 'label_rare_levels';
  const standing = useApi('GET /projects/:project/standing', undefined, { enabled: needsScores }).data;
  const scoring = standing?.toScore === 0 && !standing.needsRescoring ? 'data' : 'score';
  const elsewhere = (screen: Destination): ReactNode => (
    <NextStep advice={advice} screen={screen} dimension={dimension.id} />
  );
  const here = (part: keyof typeof text.goTo, show?: string): ReactNode => (
    <NextStep
      advice={advice}
      action={
        <Button component={Link} to={at(part, { dimension: dimension.id, show })}>
          {text.goTo[part]}
        </Button>
      }
    />
  );
  return {
    fix_rubric: elsewhere('agreement'),
    rescore_gold: elsewhere('rescore'),
    label_more: elsewhere(scoring),
    label_rare_levels: elsewhere(scoring),
    settle_items: elsewhere('adjudication'),
    fix_replies: here('mistakes', 'invalid'),
    // The button that scores more items is already at the top of the page.
    score_missing: <NextStep advice={advice} action={null} />,
    calibrate: here('improve'),
    improve_judge: here('improve'),
    replace_judge: here('versions'),
    use_and_monitor: here('spot-checks'),
  }[judge.nextStep];
}

function WorstMistakes({ dimension, judge }: Props): ReactNode {
  const text = useText(MISTAKE_TEXT);
  const { at } = useOpenJudge();
  return (
    <Section title={text.worst}>
      <UnlessBlind>
        <FirstMistakes dimension={dimension} judge={judge} />
        <Button component={Link} to={at('mistakes', { dimension: dimension.id })} variant="default" mr="auto">
          {text.readAll}
        </Button>
      </UnlessBlind>
    </Section>
  );
}

function FirstMistakes({ dimension, judge }: Props): ReactNode {
  const among = { judge: judge.name, dimension: dimension.id, show: 'mistake' } as const;
  const query = useApi('GET /projects/:project/comparison/mistakes', { query: { ...among, limit: PREVIEWED } });
  return <Loaded query={query}>{({ mistakes }) => <MistakeCards mistakes={mistakes} among={among} />}</Loaded>;
}
