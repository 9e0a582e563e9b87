export const EXPORT_PARTS = ['human', 'judges', 'gold', 'items', 'rubric'] as const;
export type ExportPart = (typeof EXPORT_PARTS)[number];

export const TABLE_FORMATS = ['csv', 'xlsx', 'jsonl'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

/** `yaml` is for the rubric, and `banca` is the archive of a whole project. */
export const EXPORT_FORMATS = [...TABLE_FORMATS, 'yaml', 'banca'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportRequest {
  what: ExportPart;
  format: ExportFormat;
  /** People appear as reviewer_1, reviewer_2 and so on. */
  pseudonymise?: boolean | undefined;
}

export function exportName(slug: string, { what, format }: ExportRequest): string {
  return `${slug}${format === 'banca' ? '' : format === 'yaml' ? '-rubric' : `-${what}`}.${format}`;
}
