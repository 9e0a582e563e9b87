import { Anchor, NativeSelect, SegmentedControl, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import type { Trend } from '../../../../server/monitoring/api/types.ts';
import { dayName } from '../../../../server/monitoring/wording/alerts.ts';
import { daysTable, rateOfDay, trendBlocks } from '../../../../server/monitoring/wording/trend.ts';
import { formats } from '../../../../server/platform/render/format.ts';
import { CopyCode } from '../../../components/CopyField.tsx';
import { Fold } from '../../../components/Fold.tsx';
import { itemsAddress } from '../../../components/ItemsLink.tsx';
import { Loaded } from '../../../components/Loaded.tsx';
import { Page } from '../../../components/Page.tsx';
import { Report } from '../../../components/report/Report.tsx';
import { Section } from '../../../components/Section.tsx';
import { useProject } from '../../../lib/context.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import { useApi } from '../../../lib/queries.ts';
import { Alerts } from './Alerts.tsx';
import { StandingRule } from './StandingRule.tsx';
import { TEXT } from './text.ts';

export default function LiveScreen(): ReactNode {
  const text = useText(TEXT);
  const [search, setSearch] = useSearchParams();
  const status = useApi('GET /projects/:project/traffic', undefined, { poll: () => 3000 });
  const query = { metric: search.get('metric') ?? undefined };
  const trend = useApi(
    'GET /projects/:project/trend',
    { query },
    { keepPrevious: true, poll: (data) => (data?.dimensions.length ? 15_000 : 3000) },
  );
  const { metrics = [], metric } = trend.data ?? {};
  const picker = metrics.length > 0 && trend.data!.dimensions.length > 0 && (
    <NativeSelect
      label={text.beside}
      maw={220}
      data={[{ value: '', label: text.nothing }, ...metrics]}
      value={metric ?? ''}
      onChange={({ target }) => setSearch(target.value ? { metric: target.value } : {}, { replace: true })}
    />
  );
  return (
    <Page title={text.title} actions={picker} width={860}>
      <Loaded query={status}>
        {(now) => (
          <>
            <Loaded query={trend}>
              {(days) => (
                <>
                  <Alerts alerts={days.alerts} status={now} />
                  <Charts trend={days} today={now.today} />
                </>
              )}
            </Loaded>
            {now.lastReceived === null && (
              <Section title={text.connect} intro={text.connectIntro}>
                <HowToSend />
              </Section>
            )}
            <StandingRule status={now} />
            {now.lastReceived !== null && (
              <Fold title={text.connect}>
                <Section title={text.way}>
                  <HowToSend />
                </Section>
              </Fold>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Charts({ trend, today }: { trend: Trend; today: string }): ReactNode {
  const [text, language] = [useText(TEXT), useLanguage()];
  const [{ to }, navigate] = [useProject(), useNavigate()];
  const charts = trend.dimensions.flatMap((dimension) => {
    const last = dimension.days.findLast((day) => rateOfDay(day).rate.value !== null);
    if (!last) return [];
    const title = text.latest(
      formats(language).percent(rateOfDay(last).rate.value),
      dimension.name,
      dayName(last.value, language),
    );
    return (
      <Section key={dimension.id} title={last.value === today ? title + text.soFar : title}>
        <Report
          content={[trendBlocks(trend, dimension, language), daysTable(dimension.days, language)]}
          onOpen={({ items = {} }) => navigate(to(itemsAddress(items)))}
        />
      </Section>
    );
  });
  if (charts.length === 0) return trend.dimensions.length > 0 && <Text>{text.noScores}</Text>;
  return (
    <>
      {charts}
      <Anchor component={Link} to={to('results')} size="sm" underline="always">
        {text.byField}
      </Anchor>
    </>
  );
}

function HowToSend(): ReactNode {
  const text = useText(TEXT);
  const { slug, to } = useProject();
  const [way, setWay] = useState<'OpenTelemetry' | 'curl'>('OpenTelemetry');
  const base = `${location.origin}/api/v1/projects/${encodeURIComponent(slug)}`;
  const code = {
    OpenTelemetry: `export OTEL_EXPORTER_OTLP_TRACES_ENDPOINT=${base}/otlp/v1/traces
export OTEL_EXPORTER_OTLP_TRACES_HEADERS="Authorization=Bearer%20$BANCA_TOKEN"
export OTEL_EXPORTER_OTLP_TRACES_PROTOCOL=http/protobuf
`,
    curl: `curl ${base}/items \\
  -H "Authorization: Bearer $BANCA_TOKEN" \\
  -d '{"items": [{"id": "1", "input": "Where is my order?", "response": "It ships tomorrow."}]}'
`,
  };
  return (
    <>
      <SegmentedControl
        aria-label={text.way}
        size="xs"
        maw={280}
        value={way}
        onChange={(value) => setWay(value as typeof way)}
        data={Object.keys(code)}
      />
      <Text size="sm">
        {text.token}{' '}
        <Anchor component={Link} to={to('settings/tokens')} inherit underline="always">
          {text.makeToken}
        </Anchor>
        .
      </Text>
      <CopyCode label={way} value={code[way]} />
    </>
  );
}
