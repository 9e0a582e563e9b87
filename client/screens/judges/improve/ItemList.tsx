import type { ReactNode } from 'react';
import type { ChangedItem } from '../../../../server/calibration/api/improvement.ts';
import { ItemsLink } from '../../../components/ItemsLink.tsx';
import { useText } from '../../../lib/language.ts';
import { useScoreNames } from '../../../lib/score-names.ts';
import classes from './improve.module.css';
import { SEARCH_TEXT } from './search-text.ts';

/** The first of `total` items, each of which opens. */
export function ItemList({ items, total }: { items: ChangedItem[]; total: number }): ReactNode {
  const [text, names] = [useText(SEARCH_TEXT), useScoreNames()];
  return (
    <ul className={classes.items}>
      {items.map(({ id, dimension, excerpt }) => (
        <li key={`${id} ${dimension}`}>
          {names.prefix(dimension)}
          <ItemsLink item={id}>{excerpt || id}</ItemsLink>
        </li>
      ))}
      {total > items.length && <li>{text.andMore(total - items.length)}</li>}
    </ul>
  );
}
