import { Alert, Anchor, Button } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { Link, Navigate, useParams, useSearchParams } from 'react-router';
import { Page } from '../../components/Page.tsx';
import { DownloadMenu } from '../../components/report/DownloadMenu.tsx';
import { downloadUrl } from '../../lib/api.ts';
import { useProject } from '../../lib/context.ts';
import { useText } from '../../lib/language.ts';
import { describeRater } from './describe.ts';
import { ImproveTab } from './improve/ImproveTab.tsx';
import { JudgeMenu } from './JudgeMenu.tsx';
import { findJudge, type Judge, judgeAddress, PARTS, type Part, versionNamed } from './judge.ts';
import classes from './judges.module.css';
import { MistakesTab } from './mistakes/MistakesTab.tsx';
import { Scoring } from './scoring/Scoring.tsx';
import { SpotChecksTab } from './spot-checks/SpotChecksTab.tsx';
import { TEXT } from './text.ts';
import { UseTab } from './use/UseTab.tsx';
import { type AllJudges, type OpenJudge, OpenJudgeContext, useOpenJudge } from './use-judges.ts';
import { useEpsilon } from './verdict/Epsilon.tsx';
import { VerdictTab } from './verdict/VerdictTab.tsx';
import { VersionsTab } from './versions/VersionsTab.tsx';

const TABS: Record<Part, ComponentType> = {
  verdict: VerdictTab,
  mistakes: MistakesTab,
  'spot-checks': SpotChecksTab,
  improve: ImproveTab,
  use: UseTab,
  versions: VersionsTab,
};

/** The judge that the address names. One that is renamed while its page is open is found again by its id. */
function useNamedJudge(judges: Judge[], name: string): Judge | undefined {
  const [last, setLast] = useState<{ name: string; id: number | undefined }>();
  const judge = findJudge(judges, name);
  const id = judge?.versions[0]?.judgeId;
  if (judge && (last?.name !== name || last.id !== id)) setLast({ name, id });
  if (judge || last?.name !== name) return judge;
  return judges.find(({ versions }) => versions.some(({ judgeId }) => judgeId === last.id));
}

export function JudgePage(all: AllJudges): ReactNode {
  const text = useText(TEXT);
  const { to } = useProject();
  const { name = '', part: asked } = useParams();
  const view = Object.fromEntries(useSearchParams()[0]);
  const [epsilon] = useEpsilon();
  const judge = useNamedJudge(all.judges, name);
  const part = PARTS.find((one) => one === asked) ?? 'verdict';
  if (!judge) return <Navigate to={to('judges')} replace />;
  if (judge.key !== name) return <Navigate to={to(judgeAddress(judge, part, { version: name, ...view }))} replace />;

  const rater = judge.raters.find((one) => one === view.version) ?? judge.inUse;
  const version = versionNamed(judge.versions, rater);
  const kept = { version: rater, dimension: view.dimension, epsilon: view.epsilon };
  const at: OpenJudge['at'] = (other, change) => to(judgeAddress(judge, other, { ...kept, ...change }));
  const Tab = TABS[part];
  const report = { judge: [rater], by: view.by, epsilon };
  const actions = (
    <>
      <Button component={Link} to={to('judges')} variant="subtle" px="xs" leftSection={<IconArrowLeft size={16} />}>
        {text.allJudges}
      </Button>
      {all.summaries.some((one) => one.rater === rater) && (
        <DownloadMenu
          href={(format) => downloadUrl('GET /projects/:project/comparison/file', { query: { ...report, format } })}
        />
      )}
      {judge.versions.length > 0 && <JudgeMenu judge={judge} />}
    </>
  );
  return (
    <OpenJudgeContext value={{ ...all, judge, rater, version, at }}>
      <Page title={judge.name} intro={describeRater(judge, rater, text)} actions={actions}>
        <nav className={classes.parts} aria-label={judge.name}>
          {PARTS.map((one) => (
            <Link key={one} to={at(one)} aria-current={one === part ? 'page' : undefined}>
              {text.parts[one]}
            </Link>
          ))}
        </nav>
        <NotInUse part={part} />
        <Scoring key={`scoring ${rater}`} always={part === 'versions'} />
        <Tab key={rater} />
      </Page>
    </OpenJudgeContext>
  );
}

function NotInUse({ part }: { part: Part }): ReactNode {
  const text = useText(TEXT);
  const { judge, rater, at } = useOpenJudge();
  if (rater === judge.inUse) return null;
  return (
    <Alert color="blue" role="note">
      {text.notInUse(rater, judge.inUse)}{' '}
      <Anchor component={Link} to={at(part, { version: undefined })} inherit underline="always">
        {text.switchTo(judge.inUse)}
      </Anchor>
    </Alert>
  );
}
