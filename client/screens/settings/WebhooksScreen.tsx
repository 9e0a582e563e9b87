import { Badge, Button, Checkbox, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { counted, defineText } from '../../../server/domain/language.ts';
import {
  type Delivery,
  WEBHOOK_FORMATS,
  type Webhook,
  type WebhookFormat,
} from '../../../server/monitoring/api/types.ts';
import { CopyField } from '../../components/CopyField.tsx';
import { ErrorAlert } from '../../components/ErrorAlert.tsx';
import { Form } from '../../components/Form.tsx';
import { Page } from '../../components/Page.tsx';
import { Row, Rows } from '../../components/Rows.tsx';
import { Section } from '../../components/Section.tsx';
import { useUser } from '../../lib/context.ts';
import { formatDate, useText } from '../../lib/language.ts';
import { useAction, useApi } from '../../lib/queries.ts';

type Words = Record<string, string>;

const TEXT = defineText(
  {
    intro: 'Each new alert goes once to every address here. It carries figures and a link, never an item’s text.',
    add: 'Add a webhook',
    address: 'Address',
    format: 'Form',
    formats: { json: 'JSON', slack: 'Slack message' },
    allowPrivate: 'Allow an address on this machine or on a private network',
    confirm: 'Add',
    secret: 'Its signing secret. Copy it now: it is not shown again',
    test: 'Send a test',
    remove: 'Remove',
    nothing: 'Nothing has been sent yet.',
    events: {
      quality: 'Quality fell',
      judge: 'The judge agrees less',
      traffic: 'Traffic stopped',
      judging: 'Judging stopped',
      test: 'Test',
    } as Words,
    states: { waiting: 'Waiting', delivered: 'Delivered', failed: 'Failed' },
    attempts: (count: number) => counted('en', count, 'attempt', 'attempts'),
    results: { private: 'the address is private', timeout: 'no answer in time', unreachable: 'no connection' } as Words,
  },
  {
    intro:
      'Cada alerta novo vai uma vez para cada endereço daqui. Ele leva números e um link, nunca o texto de um item.',
    add: 'Adicionar webhook',
    address: 'Endereço',
    format: 'Formato',
    formats: { json: 'JSON', slack: 'Mensagem do Slack' },
    allowPrivate: 'Permitir um endereço desta máquina ou de uma rede privada',
    confirm: 'Adicionar',
    secret: 'O segredo de assinatura. Copie agora: ele não aparece de novo',
    test: 'Enviar um teste',
    remove: 'Remover',
    nothing: 'Nada foi enviado ainda.',
    events: {
      quality: 'A qualidade caiu',
      judge: 'O juiz concorda menos',
      traffic: 'O tráfego parou',
      judging: 'O juiz parou',
      test: 'Teste',
    },
    states: { waiting: 'Aguardando', delivered: 'Entregue', failed: 'Falhou' },
    attempts: (count) => counted('pt', count, 'tentativa', 'tentativas'),
    results: { private: 'o endereço é privado', timeout: 'sem resposta a tempo', unreachable: 'sem conexão' },
  },
);

const COLORS = { waiting: 'yellow', delivered: 'green', failed: 'red' };

function Sent({ event, state, attempts, result, createdAt }: Delivery): ReactNode {
  const text = useText(TEXT);
  const tried = result === null ? [] : [text.attempts(attempts), text.results[result] ?? `HTTP ${result}`];
  return (
    <Row title={text.events[event.split(' ')[0]!]} detail={[formatDate(createdAt), ...tried].join(' · ')}>
      <Badge color={COLORS[state]}>{text.states[state]}</Badge>
    </Row>
  );
}

function Receiver({ id, host, format, deliveries, secret }: Webhook & { secret: string | undefined }): ReactNode {
  const text = useText(TEXT);
  const test = useAction('POST /projects/:project/webhooks/:id/tests');
  const remove = useAction('DELETE /projects/:project/webhooks/:id');
  const actions = (
    <>
      <Button variant="default" loading={test.isPending} onClick={() => test.mutate({ params: { id } })}>
        {text.test}
      </Button>
      <Button variant="default" loading={remove.isPending} onClick={() => remove.mutate({ params: { id } })}>
        {text.remove}
      </Button>
    </>
  );
  return (
    <Section title={host} intro={text.formats[format]} actions={actions}>
      <ErrorAlert error={test.error ?? remove.error} />
      {secret && <CopyField label={text.secret} value={secret} />}
      {deliveries.length === 0 ? (
        <Text size="sm">{text.nothing}</Text>
      ) : (
        <Rows>
          {deliveries.map((delivery) => (
            <Sent key={delivery.id} {...delivery} />
          ))}
        </Rows>
      )}
    </Section>
  );
}

export default function WebhooksScreen(): ReactNode {
  const text = useText(TEXT);
  const [url, setUrl] = useState('');
  const [format, setFormat] = useState<WebhookFormat>('json');
  const [allowPrivate, setAllowPrivate] = useState(false);
  const list = useApi('GET /projects/:project/webhooks', undefined, { poll: () => 3000 });
  const add = useAction('POST /projects/:project/webhooks', () => setUrl(''));
  return (
    <Page title="Webhooks" intro={text.intro}>
      {list.data?.webhooks.map((webhook) => (
        <Receiver key={webhook.id} {...webhook} secret={add.data?.id === webhook.id ? add.data.secret : undefined} />
      ))}
      <Section title={text.add}>
        <Form onSubmit={() => add.mutate({ body: { url, format, allowPrivate } })}>
          <Stack gap="sm">
            <Group gap="xs" align="flex-end">
              <TextInput
                label={text.address}
                placeholder="https://"
                value={url}
                onChange={({ target }) => setUrl(target.value)}
                flex="1 1 260px"
              />
              <NativeSelect
                label={text.format}
                value={format}
                onChange={({ target }) => setFormat(target.value as WebhookFormat)}
                data={WEBHOOK_FORMATS.map((value) => ({ value, label: text.formats[value] }))}
              />
              <Button type="submit" disabled={!url.trim()} loading={add.isPending}>
                {text.confirm}
              </Button>
            </Group>
            {useUser().admin && (
              <Checkbox
                label={text.allowPrivate}
                checked={allowPrivate}
                onChange={({ target }) => setAllowPrivate(target.checked)}
              />
            )}
          </Stack>
        </Form>
        <ErrorAlert error={list.error ?? add.error} />
      </Section>
    </Page>
  );
}
