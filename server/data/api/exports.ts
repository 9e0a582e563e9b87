import { TABLE_FORMATS } from '../../domain/columns.ts';
import type { ImportName } from './imports.ts';

export const EXPORT_PARTS = ['human', 'judges', 'gold', 'items', 'notes', 'rubric'] as const;
export type ExportPart = (typeof EXPORT_PARTS)[number];
export type RatingPart = Exclude<ExportPart, 'items' | 'notes' | 'rubric'>;

/** `yaml` is for the rubric, and `banca` is the archive of a whole project. */
export const EXPORT_FORMATS = [...TABLE_FORMATS, 'yaml', 'banca'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportRequest {
  what: ExportPart;
  format: ExportFormat;
  /** People appear as reviewer_1, reviewer_2 and so on. */
  pseudonymise?: boolean | undefined;
  /** Instead of the current ratings, those that were set aside under this version of the rubric. */
  setAside?: number | undefined;
}

export interface ExportNotes {
  /** The rows that each export lacks because their levels have changed, by the last version that had those levels. */
  setAside: Record<RatingPart, { version: number; rows: number }[]>;
  /** Masked imports whose earlier copies still hold the personal data. */
  unmasked: ImportName[];
  /** People's scores that stay out until their round closes. */
  inOpenRound: number;
}

export function exportName(slug: string, { what, format, setAside }: ExportRequest): string {
  if (setAside) return `${slug}-${what}-v${setAside}.${format}`;
  return `${slug}${format === 'banca' ? '' : format === 'yaml' ? '-rubric' : `-${what}`}.${format}`;
}
