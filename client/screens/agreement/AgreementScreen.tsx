import { Text } from '@mantine/core';
import { IconUsersGroup } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { AgreementReport } from '../../../server/reports/api/agreement.ts';
import type { ReportPage } from '../../../server/reports/api/index.ts';
import { overallAnswer } from '../../../server/reports/wording/agreement/findings.ts';
import {
  hasRounds,
  leastAgreed,
  overallInRounds,
  roundsView,
} from '../../../server/reports/wording/agreement/rounds.ts';
import { EmptyState } from '../../components/EmptyState.tsx';
import { GoTo } from '../../components/GoTo.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Page } from '../../components/Page.tsx';
import { DimensionTabs } from '../../components/report/DimensionTabs.tsx';
import { DownloadMenu } from '../../components/report/DownloadMenu.tsx';
import { Outdated } from '../../components/report/Outdated.tsx';
import { useView } from '../../components/report/view.ts';
import { downloadUrl } from '../../lib/api.ts';
import { useLanguage, useText } from '../../lib/language.ts';
import { useApi } from '../../lib/queries.ts';
import { DimensionPanel } from './DimensionPanel.tsx';
import { MoreFigures } from './MoreFigures.tsx';
import { TEXT } from './text.ts';

const measured = ({ items }: { items: number }): boolean => items > 0;

function NothingToMeasure({ reviewers }: { reviewers: number }): ReactNode {
  const text = useText(TEXT);
  const open = useApi('GET /projects/:project/rounds').data?.rounds.find(({ state }) => state === 'open');
  if (open) {
    return (
      <EmptyState icon={IconUsersGroup} title={text.roundOpenTitle} actions={<GoTo screen="rounds" />}>
        {text.roundOpen(open.name)}
      </EmptyState>
    );
  }
  const [title, help, screen] =
    reviewers === 0
      ? ([text.noRatings, text.noRatingsHelp, 'score'] as const)
      : reviewers === 1
        ? ([text.oneReviewer, text.oneReviewerHelp, 'people'] as const)
        : ([text.noOverlap, text.noOverlapHelp, 'assignment'] as const);
  const actions = (
    <>
      <GoTo screen={screen} />
      <GoTo screen="round" secondary />
      <GoTo screen="data" secondary />
    </>
  );
  return (
    <EmptyState icon={IconUsersGroup} title={title} actions={actions}>
      {help}
    </EmptyState>
  );
}

function Agreement(page: ReportPage<AgreementReport>): ReactNode {
  const { report } = page;
  const language = useLanguage();
  if (!report.dimensions.some(measured)) return <NothingToMeasure reviewers={report.counts.raters} />;
  return (
    <>
      {report.dimensions.length > 1 && (
        <Text size="lg" fw={560}>
          {(hasRounds(report) ? overallInRounds : overallAnswer)(report, language).text}
        </Text>
      )}
      <DimensionTabs dimensions={report.dimensions} initial={leastAgreed(report)}>
        {(dimension) => (
          <>
            <DimensionPanel dimension={dimension} rounds={roundsView(report, dimension.id)} />
            <MoreFigures {...page} dimension={dimension} />
          </>
        )}
      </DimensionTabs>
    </>
  );
}

export default function AgreementScreen(): ReactNode {
  const text = useText(TEXT);
  const [{ by }] = useView();
  const query = useApi('GET /projects/:project/agreement/page', { query: { by } }, { keepPrevious: true });
  const download = query.data?.report.dimensions.some(measured) && (
    <DownloadMenu href={(format) => downloadUrl('GET /projects/:project/agreement/file', { query: { by, format } })} />
  );
  return (
    <Page title={text.title} intro={text.intro} actions={download}>
      <Loaded query={query}>
        {(data) => (
          <>
            <Outdated source={data.source} />
            <Agreement {...data} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
