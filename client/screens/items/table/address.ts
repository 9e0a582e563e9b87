import { useLocation, useNavigate } from 'react-router';
import type { ItemFilter } from '../../../../server/domain/item-filter.ts';
import { itemsAddress } from '../../../components/ItemsLink.tsx';
import { useProject } from '../../../lib/context.ts';

/** Every part of a filter, so that none is dropped from an address. */
const PARTS: Record<keyof ItemFilter, true> = {
  search: true,
  show: true,
  dimension: true,
  judge: true,
  reviewer: true,
  alsoReviewer: true,
  version: true,
  round: true,
  score: true,
  alsoScore: true,
  gold: true,
  judgeScore: true,
  field: true,
  value: true,
  category: true,
  like: true,
  sort: true,
  order: true,
};

export interface Address {
  filter: ItemFilter;
  /** The id of the open item. */
  item: string | undefined;
  /** Its number, when it was opened from the table. */
  number: number | undefined;
  change(parts: ItemFilter): void;
  clear(): void;
  linkTo(id: string): string;
  open(row: { id: string; number: number }): void;
  close(): void;
}

/** Changes replace the address, so that Back returns to the page whose figure opened the table. */
export function useAddress(): Address {
  const [{ search, state }, navigate, { to }] = [useLocation(), useNavigate(), useProject()];
  const { filter, item } = read(search);
  const go = (parts: ItemFilter & { item?: string }, number?: number): void =>
    void navigate(to(itemsAddress(parts)), { replace: true, state: { number } });
  // The browser's address is ahead of React's when two changes come quickly.
  const latest = (): ItemFilter => read(location.search).filter;
  return {
    filter,
    item,
    number: state?.number,
    change: (parts) => go({ ...latest(), ...parts }),
    clear: () => go({}),
    linkTo: (id) => to(itemsAddress({ ...filter, item: id })),
    open: ({ id, number }) => go({ ...latest(), item: id }, number),
    close: () => go(latest()),
  };
}

function read(search: string): Pick<Address, 'filter' | 'item'> {
  const params = new URLSearchParams(search);
  const parts = Object.keys(PARTS).flatMap((key) => (params.has(key) ? [[key, params.get(key)]] : []));
  return { filter: Object.fromEntries(parts), item: params.get('item') ?? undefined };
}
