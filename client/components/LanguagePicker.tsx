import { SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Language } from '../../server/domain/language.ts';
import { chooseLanguage, useLanguage, useText } from '../lib/language.ts';
import { queryClient } from '../lib/queries.ts';

export function LanguagePicker(): ReactNode {
  return (
    <SegmentedControl
      aria-label={useText({ en: 'Language', pt: 'Idioma' })}
      value={useLanguage()}
      onChange={(language) => {
        chooseLanguage(language as Language);
        // The server words some answers itself.
        queryClient.invalidateQueries();
      }}
      data={[
        { value: 'en', label: <span lang="en">English</span> },
        { value: 'pt', label: <span lang="pt-BR">Português</span> },
      ]}
    />
  );
}
