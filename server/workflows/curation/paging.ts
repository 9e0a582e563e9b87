const PAGE_SIZE = 25;

/** A page past the end gives the last one, because these lists shrink while people work through them. */
export function pageOf<Row>(all: Row[], wanted: number): { rows: Row[]; page: number; pages: number } {
  const pages = Math.max(Math.ceil(all.length / PAGE_SIZE), 1);
  const page = Math.min(wanted, pages);
  return { rows: all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), page, pages };
}
