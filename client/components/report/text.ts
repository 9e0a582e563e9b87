import { defineText } from '../../../server/domain/language.ts';

export const TEXT = defineText(
  {
    download: 'Download report',
    html: 'Printable page (HTML)',
    markdown: 'Markdown, for a pull request',
    item: (id: string) => `Item ${id}`,
    noText: 'This item was imported without its text.',
    sliceBy: 'Break down by',

    dimensions: 'Dimensions',
  },
  {
    download: 'Baixar relatório',
    html: 'Página para imprimir (HTML)',
    markdown: 'Markdown, para um pull request',
    item: (id) => `Item ${id}`,
    noText: 'Este item foi importado sem o texto.',
    sliceBy: 'Separar por',

    dimensions: 'Dimensões',
  },
);
