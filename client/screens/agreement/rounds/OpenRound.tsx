import { Alert, Badge, Button, Checkbox, Group, Menu, Progress, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { roundInText, roundTitle } from '../../../../server/domain/rounds.ts';
import { formats } from '../../../../server/platform/render/format.ts';
import type { Participant, RoundSummary } from '../../../../server/reviewing/api/rounds.ts';
import { ConfirmDialog } from '../../../components/ConfirmDialog.tsx';
import { ErrorAlert } from '../../../components/ErrorAlert.tsx';
import { ItemsLink } from '../../../components/ItemsLink.tsx';
import { Row, Rows } from '../../../components/Rows.tsx';
import { Section } from '../../../components/Section.tsx';
import { useProject } from '../../../lib/context.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import { useAction, useApi } from '../../../lib/queries.ts';
import { TEXT } from './text.ts';

interface Props {
  round: RoundSummary;
}

const hasFinished = ({ scored, skipped }: Participant, { items }: RoundSummary): boolean => scored + skipped >= items;

export function OpenRound({ round }: Props): ReactNode {
  const [text, language] = [useText(TEXT), useLanguage()];
  const { to, role } = useProject();
  const isLead = role !== 'reviewer';
  const items = text.items(round.items);
  const score = Boolean(round.left) && (
    <Button component={Link} to={to('review')}>
      {text.score}
    </Button>
  );
  const intro = (
    <>
      {isLead ? <ItemsLink round={round.name}>{items}</ItemsLink> : items}, {text.version(round.version!)}. {text.blind}{' '}
      {round.left !== null && (round.left > 0 ? text.yourLeft(round.left) : text.youFinished)}
    </>
  );
  return (
    <Section title={text.scoring(roundTitle(round.name, language))} intro={intro} actions={score}>
      {isLead && (
        <>
          <Rows>
            {round.people.map((person) => (
              <Row
                key={person.id}
                title={person.name}
                detail={[text.of(person.scored, round.items), person.skipped > 0 && text.skipped(person.skipped)]
                  .filter(Boolean)
                  .join(' · ')}
              >
                {hasFinished(person, round) ? (
                  <Badge color="green">{text.finished}</Badge>
                ) : person.isMember ? (
                  <Progress
                    w={140}
                    aria-label={person.name}
                    value={(100 * (person.scored + person.skipped)) / round.items}
                  />
                ) : (
                  <Badge color="gray">{text.left}</Badge>
                )}
              </Row>
            ))}
          </Rows>
          <Controls round={round} />
        </>
      )}
    </Section>
  );
}

function Controls({ round }: Props): ReactNode {
  const text = useText(TEXT);
  const [closing, setClosing] = useState(false);
  const params = { id: round.id };
  const members = useApi('GET /projects/:project/people').data?.members ?? [];
  const others = members.filter(({ id }) => !round.people.some((person) => person.id === id));
  const add = useAction('POST /projects/:project/rounds/:id/people');
  const cancel = useAction('DELETE /projects/:project/rounds/:id');
  const everyoneDone = round.people.every((person) => hasFinished(person, round) || !person.isMember);
  return (
    <>
      <Group gap="xs">
        {round.people.some(({ scored }) => scored > 0) || cancel.isError ? (
          <Button variant={everyoneDone ? 'filled' : 'default'} onClick={() => setClosing(true)}>
            {text.close}
          </Button>
        ) : (
          <Button variant="default" loading={cancel.isPending} onClick={() => cancel.mutate({ params })}>
            {text.cancel}
          </Button>
        )}
        {others.length > 0 && (
          <Menu position="bottom-start">
            <Menu.Target>
              <Button variant="default">{text.add}</Button>
            </Menu.Target>
            <Menu.Dropdown>
              {others.map(({ id, name }) => (
                <Menu.Item key={id} onClick={() => add.mutate({ params, body: { user: id } })}>
                  {name}
                </Menu.Item>
              ))}
            </Menu.Dropdown>
          </Menu>
        )}
      </Group>
      <ErrorAlert error={add.error ?? cancel.error} />
      {closing && <CloseDialog round={round} onClose={() => setClosing(false)} />}
    </>
  );
}

function CloseDialog({ round, onClose }: Props & { onClose: () => void }): ReactNode {
  const [text, language] = [useText(TEXT), useLanguage()];
  const [{ to }, navigate] = [useProject(), useNavigate()];
  const [hideNames, setHideNames] = useState(false);
  const close = useAction('POST /projects/:project/rounds/:id/close', () =>
    navigate(to(`agreement/rounds/${round.id}`)),
  );
  const missing = round.people.filter((person) => !hasFinished(person, round)).map(({ name }) => name);
  return (
    <ConfirmDialog
      title={text.closeTitle(roundInText(round.name, language))}
      confirm={text.close}
      action={close}
      onConfirm={() => close.mutate({ params: { id: round.id }, body: { hideNames } })}
      onClose={onClose}
    >
      <Text>{text.closeWhat}</Text>
      {missing.length > 0 && <Alert color="yellow">{text.missing(formats(language).list(missing))}</Alert>}
      <Checkbox
        label={text.hideNames}
        description={text.hideNamesHelp}
        checked={hideNames}
        onChange={({ target }) => setHideNames(target.checked)}
      />
    </ConfirmDialog>
  );
}
