import { Alert, Badge, Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Calibration, Method } from '../../../../server/calibration/api/results.ts';
import {
  describeMap,
  gainsTable,
  recommendation,
  validationLegend,
} from '../../../../server/calibration/wording/validation.ts';
import type { ListedVersion } from '../../../../server/judges/api/index.ts';
import { note } from '../../../../server/platform/render/document.ts';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { Report } from '../../../components/report/Report.tsx';
import { Section } from '../../../components/Section.tsx';
import { useProject } from '../../../lib/context.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import { useAction, useApi } from '../../../lib/queries.ts';
import { JobControls } from '../scoring/JobControls.tsx';
import { useOpenJudge } from '../use-judges.ts';
import { RollBackButton } from '../versions/InUseButtons.tsx';
import { TEXT } from './text.ts';

interface Props {
  calibration: Calibration;
  version: ListedVersion;
  scored: boolean;
}

/** An improved version, on its way from made to scored, checked and in use. */
export function Candidate({ calibration, version, scored }: Props): ReactNode {
  const text = useText(TEXT);
  const language = useLanguage();
  const { rubric, version: newest } = useProject();
  const { at } = useOpenJudge();
  const check = useAction('POST /projects/:project/calibrations/:id/checks');
  const use = useAction('PUT /projects/:project/judge-versions/:id/current');
  const { method, devItems, validation, against, outdated } = calibration;
  const { id, rater, config, current, job } = version;
  const params = { id };
  const recommended = validation?.recommended && !outdated;

  const steps = scored && job?.state !== 'running' && (
    <>
      {validation && !current && (
        <Button variant={recommended ? 'filled' : 'default'} onClick={() => use.mutate({ params })}>
          {recommended ? text.use : text.useAnyway}
        </Button>
      )}
      <Button
        variant={validation && !outdated ? 'default' : 'filled'}
        loading={check.isPending}
        onClick={() => check.mutate({ params })}
      >
        {validation ? text.checkAgain : text.check}
      </Button>
      {validation && (
        <Button component={Link} to={at('verdict', { version: rater })} variant="default">
          {text.verdict}
        </Button>
      )}
    </>
  );
  const buttons = (
    <>
      {steps}
      <RollBackButton version={version} />
    </>
  );
  // A map is described by the levels that it was fitted on.
  const isOlder = config.kind === 'map' && version.rubricVersion < newest;
  const older = useApi(
    'GET /projects/:project/rubrics/:id',
    { params: { id: version.rubricVersion } },
    { enabled: isOlder },
  );
  const own = isOlder ? older.data?.rubric : rubric;
  const maps = config.kind === 'map' && own ? config.maps.map((map) => note(describeMap(map, own, language))) : [];
  return (
    <Section
      title={rater}
      intro={`${text.made[method as Method](calibration.base)}; ${text.learned(devItems)}.`}
      actions={current && <Badge size="lg">{text.inUse}</Badge>}
    >
      {maps.length > 0 && <Report content={maps} />}
      {outdated && (
        <Alert color="yellow" role="note" title={text.outdated}>
          {text.whyOutdated[outdated](against)}
        </Alert>
      )}
      {validation && (
        <Report
          content={[
            !outdated && recommendation(validation, language),
            note(outdated ? text.wasCompared(against) : current ? text.replaced(against) : text.compared(against)),
            gainsTable(validation, language),
            validationLegend(language),
          ]}
        />
      )}
      {!scored && config.kind === 'model' && <Text size="sm">{text.scoreFirst}</Text>}
      <ErrorAlert error={check.error ?? use.error} />
      {config.kind === 'model' || !scored || (job && job.state !== 'done') ? (
        <JobControls version={version}>{buttons}</JobControls>
      ) : (
        <Group gap="xs">{buttons}</Group>
      )}
    </Section>
  );
}
