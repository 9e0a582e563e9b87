import { type Block, type Inline, spansOf } from '../document.ts';
import { type Child, element, type Markup } from '../markup.ts';

export function inlineMarkup(inline: Inline): Child {
  return spansOf(inline).map(({ text, strong, tone, badge }) => {
    const classes = [badge && 'report-badge', tone && `report-${tone}`].filter(Boolean).join(' ');
    return strong || classes ? element(strong ? 'strong' : 'span', { class: classes || undefined }, text) : text;
  });
}

function tableMarkup({ columns, rows }: Extract<Block, { kind: 'table' }>): Markup {
  const align = (at: number): string | undefined => (columns[at]?.numeric ? 'report-figure' : undefined);
  const head = columns.map(({ title }, at) => element(title ? 'th' : 'td', { class: align(at) }, title));
  const cell = (content: Inline, at: number): Markup =>
    element(at === 0 ? 'th' : 'td', { class: align(at), scope: at === 0 ? 'row' : undefined }, inlineMarkup(content));
  const body = rows.map((row) => element('tr', {}, row.map(cell)));
  return element(
    'div',
    // It scrolls sideways on a phone, which a keyboard must be able to do too.
    { class: 'report-table', tabindex: 0 },
    element('table', {}, element('thead', {}, element('tr', {}, head)), element('tbody', {}, body)),
  );
}

/** A block as elements, styled by `report.css` inside an element of class `report`. */
export function blockMarkup(block: Block): Markup {
  switch (block.kind) {
    case 'heading':
      return element(`h${block.level}`, {}, block.text);
    case 'paragraph':
      return element('p', {}, inlineMarkup(block.text));
    case 'list':
      return element(
        'ul',
        {},
        block.items.map((item) => element('li', {}, inlineMarkup(item))),
      );
    case 'table':
      return tableMarkup(block);
    case 'chart':
      return element('figure', {}, block.draw());
    case 'details':
      return element('details', {}, element('summary', {}, inlineMarkup(block.summary)), block.blocks.map(blockMarkup));
  }
}
