import { Anchor, Button, Group, SegmentedControl, SimpleGrid, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { JudgeFileSummary } from '../../../../server/calibration/api/improvement.ts';
import { fileWarnings } from '../../../../server/calibration/wording/judge-file.ts';
import { SNIPPET_KINDS, type SnippetKind, snippets } from '../../../../server/calibration/wording/snippets.ts';
import { LOCALES } from '../../../../server/domain/language.ts';
import { formats } from '../../../../server/platform/render/format.ts';
import { CopyCode } from '../../../components/CopyField.tsx';
import { Loaded } from '../../../components/Loaded.tsx';
import { Warning } from '../../../components/report/Answer.tsx';
import { Section } from '../../../components/Section.tsx';
import { downloadUrl } from '../../../lib/api.ts';
import { useProject } from '../../../lib/context.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import { useApi } from '../../../lib/queries.ts';
import { useScoreNames } from '../../../lib/score-names.ts';
import { Figure } from '../Figure.tsx';
import { asksModel } from '../judge.ts';
import { useOpenJudge } from '../use-judges.ts';
import { TEXT } from './text.ts';

export function UseTab(): ReactNode {
  const text = useText(TEXT);
  const { versions, version, rater } = useOpenJudge();
  if (!version || !asksModel(versions, rater)) return <Section title={text.title(rater)} intro={text.noModel} />;
  return (
    <>
      <JudgeFile id={version.id} />
      <Snippets />
    </>
  );
}

function Measured({ measured }: Pick<JudgeFileSummary, 'measured'>): ReactNode {
  const [text, language, names] = [useText(TEXT), useLanguage(), useScoreNames()];
  const format = formats(language);
  if (!measured) return null;
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }}>
        {measured.dimensions.map(({ id, items, accuracy, kappa }) => {
          const hasLevels = accuracy.value !== null;
          return (
            <Figure
              key={id}
              name={names.prefix(id) + (hasLevels ? text.accuracy : 'ICC')}
              value={hasLevels ? format.percent(accuracy.value) : format.number(kappa.value, 2)}
            >
              {hasLevels ? `${format.percentRange(accuracy)}%` : format.range(kappa, 2)}, {text.measured(items)}
            </Figure>
          );
        })}
      </SimpleGrid>
      <Text size="sm" c="dimmed">
        {text.recorded(
          new Date(measured.date).toLocaleDateString(LOCALES[language], { dateStyle: 'long', timeZone: 'UTC' }),
        )}
      </Text>
    </>
  );
}

function JudgeFile({ id }: { id: number }): ReactNode {
  const [text, language] = [useText(TEXT), useLanguage()];
  const { rater } = useOpenJudge();
  const params = { id };
  return (
    <Loaded query={useApi('GET /projects/:project/judge-versions/:id/file-summary', { params })}>
      {(summary) => (
        <Section title={text.title(rater)} intro={text.intro(summary.model)}>
          <Measured measured={summary.measured} />
          {fileWarnings(summary, language).map((warning) => (
            <Warning key={warning}>{warning}</Warning>
          ))}
          <Group>
            <Button
              component="a"
              href={downloadUrl('GET /projects/:project/judge-versions/:id/file', { params })}
              download
              leftSection={<IconDownload size={16} />}
            >
              {text.download}
            </Button>
          </Group>
        </Section>
      )}
    </Loaded>
  );
}

function Snippets(): ReactNode {
  const text = useText(TEXT);
  const { slug, to } = useProject();
  const { judge } = useOpenJudge();
  const [kind, setKind] = useState<SnippetKind>('TypeScript');
  return (
    <Section title={text.call} intro={text.callIntro}>
      <SegmentedControl
        aria-label={text.language}
        size="xs"
        maw={420}
        value={kind}
        onChange={(value) => setKind(value as SnippetKind)}
        data={[...SNIPPET_KINDS]}
      />
      <Text size="sm">
        {text.hints[kind]}{' '}
        {kind !== 'TypeScript' && (
          <>
            {text.token}{' '}
            <Anchor component={Link} to={to('settings/tokens')} inherit underline="always">
              {text.makeToken}
            </Anchor>
            .
          </>
        )}
      </Text>
      <CopyCode label={kind} value={snippets(location.origin, slug, judge.name)[kind]} />
    </Section>
  );
}
