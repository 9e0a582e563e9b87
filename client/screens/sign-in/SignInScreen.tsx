import { Button, Text } from '@mantine/core';
import { type ReactNode, use } from 'react';
import { Link, useLocation } from 'react-router';
import { ErrorAlert } from '../../components/ErrorAlert.tsx';
import { UserContext } from '../../lib/context.ts';
import { useText } from '../../lib/language.ts';
import { useAction } from '../../lib/queries.ts';
import { Doorway } from './Doorway.tsx';
import { TEXT } from './text.ts';

/** Waits for a click, so that a mail scanner that opens the link does not spend it. */
export default function SignInScreen(): ReactNode {
  const text = useText(TEXT);
  const user = use(UserContext);
  const secret = useLocation().hash.slice(1);
  // A full load forgets whatever another account left in memory.
  const signIn = useAction('POST /session', () => location.replace('/'));
  return (
    <Doorway title={text.welcome}>
      <Text c="dimmed">{text.linkIntro}</Text>
      <ErrorAlert error={signIn.error} />
      {signIn.error && user ? (
        <Button component={Link} to="/" size="md">
          {text.continueAs(user.name)}
        </Button>
      ) : (
        <Button size="md" autoFocus loading={signIn.isPending} onClick={() => signIn.mutate({ body: { secret } })}>
          {text.signIn}
        </Button>
      )}
    </Doorway>
  );
}
