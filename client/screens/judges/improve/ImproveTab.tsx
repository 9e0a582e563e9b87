import { Alert, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CalibrationOverview } from '../../../../server/calibration/api/index.ts';
import { Fold } from '../../../components/Fold.tsx';
import { Loaded } from '../../../components/Loaded.tsx';
import { useText } from '../../../lib/language.ts';
import { useApi } from '../../../lib/queries.ts';
import { asksModel } from '../judge.ts';
import { NoScores } from '../NoScores.tsx';
import { useOpenJudge } from '../use-judges.ts';
import { Candidate } from './Candidate.tsx';
import { Methods } from './Methods.tsx';
import { Search } from './Search.tsx';
import { SecondOpinions } from './SecondOpinions.tsx';
import { SEARCH_TEXT } from './search-text.ts';
import { TEXT } from './text.ts';

const MANY_LOOKS = 10;

export function ImproveTab(): ReactNode {
  const { moreWays } = useText(SEARCH_TEXT);
  const { judge, rater, summaries, versions } = useOpenJudge();
  // While the open version has no scores, the improved ones are still listed, by way of one that has.
  const scored = [rater, ...judge.raters].find((name) => summaries.some((one) => one.rater === name)) ?? rater;
  const query = useApi('GET /projects/:project/calibration', { query: { judge: scored } });
  const canSearch = asksModel(versions, judge.inUse);
  return (
    <>
      {canSearch && <Search id={judge.versions[0]!.judgeId} />}
      <SecondOpinions judge={rater} />
      <Loaded query={query}>
        {({ overview }) => {
          const methods = overview?.judge === rater && <Methods overview={overview} folded={canSearch} />;
          return (
            <>
              {canSearch ? methods && <Fold title={moreWays}>{methods}</Fold> : methods || <NoScores />}
              {overview && judge.raters.includes(overview.judge) && <Candidates overview={overview} />}
            </>
          );
        }}
      </Loaded>
    </>
  );
}

function Candidates({ overview }: { overview: CalibrationOverview }): ReactNode {
  const text = useText(TEXT);
  const { versions } = useOpenJudge();
  const { looks } = overview;
  return (
    <>
      {looks === 0 ? null : looks < MANY_LOOKS ? (
        <Text size="sm" c="dimmed">
          {text.looks(looks)}
        </Text>
      ) : (
        <Alert color="yellow" title={text.looks(looks)}>
          {text.manyLooks}
        </Alert>
      )}
      {overview.calibrations.map((calibration) => {
        const version = versions.find(({ id }) => id === calibration.versionId);
        if (!version || calibration.method === 'search') return null;
        const scored = overview.judges.includes(version.rater);
        return <Candidate key={version.id} calibration={calibration} version={version} scored={scored} />;
      })}
    </>
  );
}
