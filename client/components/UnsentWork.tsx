import { Alert } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { type ReactNode, useEffect, useReducer } from 'react';
import { counted, defineText } from '../../server/domain/language.ts';
import { useUser } from '../lib/context.ts';
import { useText } from '../lib/language.ts';
import { LocalStore, scopesWith } from '../screens/review/state/local-store.ts';
import { type Outbox, outboxesOf } from '../screens/review/state/outbox.ts';

const TEXT = defineText(
  {
    reviews: (count: number) => `${counted('en', count, 'review has', 'reviews have')} not reached the server.`,
    notes: 'Some of your reading and notes have not reached the server.',
    drafts: (count: number) => `You have ${counted('en', count, 'unfinished draft', 'unfinished drafts')}.`,
    kept: 'What cannot be sent now stays in this browser until you sign in here again under the same name.',
  },
  {
    reviews: (count) => `${counted('pt', count, 'avaliação não chegou', 'avaliações não chegaram')} ao servidor.`,
    notes: 'Parte da sua leitura e das suas anotações não chegou ao servidor.',
    drafts: (count) => `Você tem ${counted('pt', count, 'rascunho', 'rascunhos')} por terminar.`,
    kept: 'O que não puder ser enviado agora fica neste navegador até você entrar de novo aqui com o mesmo nome.',
  },
);

/** The user's outboxes in this browser. The component is drawn again whenever one changes. */
export function useOutboxes(): Outbox[] {
  const { id } = useUser();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const subscriptions = outboxesOf(id).map((outbox) => outbox.subscribe(redraw));
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
    };
  }, [id]);
  return outboxesOf(id);
}

/** A warning for someone who is about to leave their account. Shows nothing when the server has all their work. */
export function UnsentWork(): ReactNode {
  const text = useText(TEXT);
  const { id } = useUser();
  useOutboxes();
  const count = (name: string): number =>
    scopesWith(name, id).flatMap((scope) => new LocalStore(name, scope).all()).length;
  const [reviews, notes] = [count('outbox'), count('notes')];
  const drafts =
    count('draft') + count('answer') + count('comment') + count('wording') + count('meeting') + count('note');
  if (reviews + notes + drafts === 0) return null;
  return (
    <Alert color="yellow" icon={<IconAlertTriangle />}>
      {[reviews > 0 && text.reviews(reviews), notes > 0 && text.notes, drafts > 0 && text.drafts(drafts), text.kept]
        .filter(Boolean)
        .join(' ')}
    </Alert>
  );
}
