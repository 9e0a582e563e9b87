import { Button, Group, NativeSelect, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { defineText } from '../../../server/domain/language.ts';
import { SERVICE_SCOPES, type ServiceScope } from '../../../server/domain/roles.ts';
import { CopyField } from '../../components/CopyField.tsx';
import { ErrorAlert } from '../../components/ErrorAlert.tsx';
import { Form } from '../../components/Form.tsx';
import { Row, Rows } from '../../components/Rows.tsx';
import { Section } from '../../components/Section.tsx';
import { useProject } from '../../lib/context.ts';
import { formatDate, useText } from '../../lib/language.ts';
import { useAction, useApi } from '../../lib/queries.ts';
import { TEXT as ACCOUNT_TEXT } from '../account/text.ts';

const TEXT = defineText(
  {
    title: 'Service tokens',
    intro: 'For an application. One belongs to this project and to no person, and cannot review. An owner makes them.',
    name: 'Application',
    may: 'It may',
    scopes: { write: 'Write: send traffic', read: 'Read: get results' },
    make: 'Make a service token',
  },
  {
    title: 'Tokens de serviço',
    intro:
      'Para uma aplicação. Pertencem a este projeto, e não a uma pessoa, e não podem avaliar. Quem os cria é o proprietário.',
    name: 'Aplicação',
    may: 'Permissão',
    scopes: { write: 'Escrita: enviar tráfego', read: 'Leitura: obter resultados' },
    make: 'Criar token de serviço',
  },
);

export function ServiceTokens(): ReactNode {
  const [text, shared] = [useText(TEXT), useText(ACCOUNT_TEXT)];
  const [label, setLabel] = useState('');
  const [scope, setScope] = useState<ServiceScope>('write');
  const list = useApi('GET /projects/:project/service-tokens');
  const create = useAction('POST /projects/:project/service-tokens', () => setLabel(''));
  const revoke = useAction('DELETE /projects/:project/service-tokens/:id', create.reset);
  const tokens = list.data?.tokens ?? [];
  return (
    <Section title={text.title} intro={text.intro}>
      {useProject().role === 'owner' && (
        <Form onSubmit={() => create.mutate({ body: { label, scope } })}>
          <Group gap="xs" align="flex-end">
            <TextInput
              label={text.name}
              value={label}
              onChange={({ target }) => setLabel(target.value)}
              maxLength={80}
              flex="1 1 200px"
            />
            <NativeSelect
              label={text.may}
              value={scope}
              onChange={({ target }) => setScope(target.value as ServiceScope)}
              data={SERVICE_SCOPES.map((value) => ({ value, label: text.scopes[value] }))}
            />
            <Button type="submit" variant="default" disabled={!label.trim()} loading={create.isPending}>
              {text.make}
            </Button>
          </Group>
        </Form>
      )}
      <ErrorAlert error={list.error ?? create.error ?? revoke.error} />
      {create.data && <CopyField label={shared.newToken} value={create.data.token} />}
      {tokens.length > 0 && (
        <Rows>
          {tokens.map((token) => (
            <Row
              key={token.id}
              title={token.label}
              detail={`${text.scopes[token.scope]} · ${shared.created(formatDate(token.createdAt))}`}
            >
              <Button variant="default" size="xs" onClick={() => revoke.mutate({ params: { id: token.id } })}>
                {shared.revoke}
              </Button>
            </Row>
          ))}
        </Rows>
      )}
    </Section>
  );
}
