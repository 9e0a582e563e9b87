import { Alert, Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CalibrationOverview } from '../../../../server/calibration/api/index.ts';
import { METHODS, type Method, MIN_DEV_ITEMS } from '../../../../server/calibration/api/results.ts';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { GoTo } from '../../../components/GoTo.tsx';
import { ItemsLink } from '../../../components/ItemsLink.tsx';
import { Row, Rows } from '../../../components/Rows.tsx';
import { Section } from '../../../components/Section.tsx';
import { useProject } from '../../../lib/context.ts';
import { useText } from '../../../lib/language.ts';
import { useAction } from '../../../lib/queries.ts';
import { useScoreNames } from '../../../lib/score-names.ts';
import { PublishDialog } from '../../rubric/editor/PublishDialog.tsx';
import { TEXT } from './text.ts';

/** `folded`: under the one button, which is then the page's main action. */
export function Methods({ overview, folded }: { overview: CalibrationOverview; folded: boolean }): ReactNode {
  const text = useText(TEXT);
  const names = useScoreNames();
  const project = useProject();
  const { judge, dev, validation, dimensions, model } = overview;
  const calibrate = useAction('POST /projects/:project/calibrations');
  const draft = useAction('POST /projects/:project/calibrations/draft');

  const title = folded ? text.single(judge) : text.improve(judge);

  function start(method: Method): void {
    draft.reset();
    calibrate.mutate({ body: { judge, method } });
  }

  if (dev === 0) {
    return (
      <Section title={title} intro={text.noLabels}>
        <Group>
          <GoTo screen="triage" judge={judge} />
        </Group>
      </Section>
    );
  }

  const forPrompts = model ? !dimensions.some(({ mistakes }) => mistakes > 0) && text.needsMistakes : text.needsModel;
  const obstacles = {
    map: !dimensions.some(({ canMap }) => canMap) && text.cannotMap(MIN_DEV_ITEMS),
    examples: forPrompts,
    rubric: forPrompts,
  };
  const suggested = !folded && overview.calibrations.length === 0 && METHODS.find((method) => !obstacles[method]);
  const split = (
    <>
      {text.split}{' '}
      <ItemsLink show="dev" judge={judge}>
        {text.dev(dev)}
      </ItemsLink>
      {text.testedOn} <ItemsLink show="validation">{text.validation(validation)}</ItemsLink>.
    </>
  );
  const busy = (method: Method): boolean => calibrate.isPending && calibrate.variables.body.method === method;
  return (
    <Section title={title} intro={split}>
      {dimensions.map(
        ({ id, commonest, mistakes }) =>
          commonest && (
            <Text key={id} size="sm">
              <strong>{names.prefix(id) || `${text.commonest}: `}</strong>
              {text.confusion(
                names.score(id, commonest.people),
                names.score(id, commonest.judge),
                commonest.items,
                mistakes,
              )}
            </Text>
          ),
      )}
      <ErrorAlert error={calibrate.error ?? draft.error} />
      {calibrate.data?.isNew === false && <Alert color="blue">{text.alreadyMade(calibrate.data.name)}</Alert>}
      <Rows>
        {METHODS.map((method) => (
          <Row key={method} title={text.methods[method]} detail={obstacles[method] || text.hints[method]}>
            {method === 'rubric' && model && model.rubricVersion < project.version && (
              <Button variant="default" loading={busy(method)} onClick={() => start(method)}>
                {text.onRubric(project.version)}
              </Button>
            )}
            <Button
              variant={method === suggested ? 'filled' : 'default'}
              disabled={Boolean(obstacles[method])}
              loading={method === 'rubric' ? draft.isPending : busy(method)}
              onClick={() => (method === 'rubric' ? draft.mutate({ body: { judge } }) : start(method))}
            >
              {text.actions[method]}
            </Button>
          </Row>
        ))}
      </Rows>
      {draft.data && (
        <PublishDialog
          rubric={draft.data.rubric}
          startedAt={draft.data.version}
          onDone={() => start('rubric')}
          onClose={draft.reset}
        />
      )}
    </Section>
  );
}
