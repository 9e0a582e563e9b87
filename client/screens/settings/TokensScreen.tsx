import type { ReactNode } from 'react';
import { Page } from '../../components/Page.tsx';
import { useText } from '../../lib/language.ts';
import { LimitedAccess, useIsLimited } from '../account/LimitedAccess.tsx';
import { Tokens } from '../account/Tokens.tsx';
import { TEXT } from '../account/text.ts';
import { ServiceTokens } from './ServiceTokens.tsx';

/** The Account page has the same list, since reviewers see no Settings. */
export default function TokensScreen(): ReactNode {
  const text = useText(TEXT);
  const limited = useIsLimited();
  return (
    <Page title={text.tokensTitle} intro={text.tokensAreYours}>
      <ServiceTokens />
      {limited ? <LimitedAccess /> : <Tokens />}
    </Page>
  );
}
