import { NativeSelect } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { People } from '../../../server/domain/api/people.ts';
import { ErrorAlert } from '../../components/ErrorAlert.tsx';
import { Pager } from '../../components/Pager.tsx';
import { Row, Rows } from '../../components/Rows.tsx';
import { Section } from '../../components/Section.tsx';
import { useText } from '../../lib/language.ts';
import { useAction } from '../../lib/queries.ts';
import { TEXT } from './text.ts';

const PER_PAGE = 15;

export function ImportedRaters({ people: { raters, members } }: { people: People }): ReactNode {
  const text = useText(TEXT);
  const [page, setPage] = useState(1);
  const link = useAction('PUT /projects/:project/raters/:id');
  const accounts = [
    { value: '', label: text.notLinked },
    ...members.map(({ id, name }) => ({ value: String(id), label: name })),
  ];
  return (
    <Section title={text.raters} intro={text.ratersIntro}>
      <ErrorAlert error={link.error} />
      <Rows>
        {raters.slice((page - 1) * PER_PAGE, page * PER_PAGE).map(({ id, name, userId }) => (
          <Row key={id} title={name}>
            <NativeSelect
              size="xs"
              w={200}
              aria-label={text.accountOf(name)}
              value={String(userId ?? '')}
              data={accounts}
              onChange={(event) =>
                link.mutate({ params: { id }, body: { userId: Number(event.target.value) || null } })
              }
            />
          </Row>
        ))}
      </Rows>
      <Pager page={page} pages={Math.ceil(raters.length / PER_PAGE)} onChange={setPage} />
    </Section>
  );
}
