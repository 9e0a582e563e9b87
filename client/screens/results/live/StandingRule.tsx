import { Button, SimpleGrid } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { LOCALES } from '../../../../server/domain/language.ts';
import type { TrafficStatus } from '../../../../server/monitoring/api/types.ts';
import { formats } from '../../../../server/platform/render/format.ts';
import { Section } from '../../../components/Section.tsx';
import { useLanguage, useText } from '../../../lib/language.ts';
import { Figure } from '../../judges/Figure.tsx';
import { RuleDialog } from './RuleDialog.tsx';
import { TEXT } from './text.ts';

export function StandingRule({ status }: { status: TrafficStatus }): ReactNode {
  const [text, language] = [useText(TEXT), useLanguage()];
  const { count, percent } = formats(language);
  const [editing, setEditing] = useState(false);
  const { settings, lastReceived } = status;
  const { judge, dailyReviews, retentionDays } = settings;
  const intro = [
    judge === null ? text.noJudge : text.judges(judge, percent(settings.judgeShare), settings.dailyCalls),
    dailyReviews > 0 ? text.reviews(dailyReviews, percent(settings.auditShare)) : text.noReviews,
    retentionDays === null ? [] : text.retention(retentionDays),
  ];
  const edit = (
    <Button variant="default" onClick={() => setEditing(true)}>
      {text.edit}
    </Button>
  );
  return (
    <Section title={text.rule} intro={intro.flat().join(' ')} actions={edit}>
      {lastReceived !== null && (
        <SimpleGrid cols={{ base: 2, sm: 4 }}>
          <Figure name={text.itemsToday} value={count(status.itemsToday)}>
            {text.lastCame(
              new Date(lastReceived).toLocaleString(LOCALES[language], { dateStyle: 'short', timeStyle: 'short' }),
            )}
          </Figure>
          {judge !== null && (
            <>
              <Figure name={text.callsToday} value={count(status.callsToday)}>
                {text.ofCap(settings.dailyCalls)}
              </Figure>
              <Figure name={text.toJudge} value={count(status.toJudge)}>
                {text.expires}
              </Figure>
            </>
          )}
          {dailyReviews > 0 && (
            <Figure name={text.toReview} value={count(status.toReview)}>
              {text.expires}
            </Figure>
          )}
        </SimpleGrid>
      )}
      {editing && <RuleDialog settings={settings} onClose={() => setEditing(false)} />}
    </Section>
  );
}
