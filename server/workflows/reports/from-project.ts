import { cellItems } from '../../analysis/cell-items.ts';
import { sliceFields } from '../../analysis/item-fields.ts';
import type { AgreementOptions, AgreementReport } from '../../domain/agreement.ts';
import type { CellPage, CellQuery, ReportPage } from '../../domain/api/reports.ts';
import type { ComparisonOptions, ComparisonReport } from '../../domain/comparison.ts';
import { notFound } from '../../domain/errors.ts';
import type { Item } from '../../domain/item.ts';
import type { Language } from '../../domain/language.ts';
import type { RatingTable } from '../../domain/rating-table.ts';
import type { ReportSource } from '../../domain/report-source.ts';
import { dimensionName } from '../../domain/scale.ts';
import { shownField } from '../../domain/shown-field.ts';
import { findItem } from '../../store/items.ts';
import { listVersions } from '../../store/judges/versions.ts';
import { loadTable, type ProjectTable } from '../../store/rating-table.ts';
import type { InProject } from '../context.ts';
import { versionSettings } from './judge-settings.ts';
import { compareJudges, measureAgreement } from './measure.ts';

const ITEMS_PER_PAGE = 10;

function outdatedRatings({ rubric, outdated }: ProjectTable): ReportSource['outdated'] {
  return [...new Set(outdated.map(({ dimension }) => dimension))].map((id) => {
    const current = rubric.dimensions.find((dimension) => dimension.id === id);
    const ratings = outdated.reduce((sum, group) => sum + (group.dimension === id ? group.ratings : 0), 0);
    return { dimension: current ? dimensionName(current) : id, ratings };
  });
}

function read({ db, project }: InProject): { table: RatingTable; source: ReportSource } {
  const loaded = loadTable(db, project.id);
  const source: ReportSource = {
    names: [project.name],
    rubric: { name: loaded.rubric.name, version: String(loaded.version) },
    judges: listVersions(db, project.id).map(versionSettings),
    outdated: outdatedRatings(loaded),
    date: new Date().toISOString(),
  };
  return { table: loaded.table, source };
}

export function projectAgreement(inProject: InProject, options: AgreementOptions): AgreementReport {
  return measureAgreement(read(inProject).table, options);
}

export function projectComparison(
  inProject: InProject,
  options: ComparisonOptions,
  language: Language,
): ComparisonReport {
  return compareJudges(read(inProject).table, options, language);
}

function pageOf<Report>(
  inProject: InProject,
  chosen: string | undefined,
  analyse: (table: RatingTable, by: string[]) => Report,
): ReportPage<Report> {
  const { table, source } = read(inProject);
  const fields = sliceFields(table);
  const field = shownField(fields, chosen);
  return { report: analyse(table, field === undefined ? [] : [field]), source, fields };
}

export function agreementPage(inProject: InProject, field: string | undefined): ReportPage<AgreementReport> {
  return pageOf(inProject, field, (table, by) => measureAgreement(table, { by }));
}

export function comparisonPage(
  inProject: InProject,
  field: string | undefined,
  language: Language,
): ReportPage<ComparisonReport> {
  return pageOf(inProject, field, (table, by) => compareJudges(table, { by }, language));
}

/** The items behind one cell of a judge's confusion matrix. */
export function confusionCell(
  { db, project }: InProject,
  { dimension, judge, row, column, page }: CellQuery,
): CellPage {
  const { table } = loadTable(db, project.id);
  const levels = table.dimensions.find(({ id }) => id === dimension)?.levels;
  const [gold, score] = [levels?.[row]?.value, levels?.[column]?.value];
  if (gold === undefined || score === undefined) {
    throw notFound('The rubric has no such dimension or level.', 'A rubrica não tem essa dimensão ou esse nível.');
  }
  const window = { offset: (page - 1) * ITEMS_PER_PAGE, limit: ITEMS_PER_PAGE };
  const { total, shown } = cellItems(table, { dimension, judge, gold, score }, window);
  return { pages: Math.ceil(total / ITEMS_PER_PAGE), items: shown };
}

export function wholeItem({ db, project }: InProject, id: string): Item {
  const found = findItem(db, project.id, id);
  if (!found) throw notFound(`There is no item "${id}".`, `Não existe o item "${id}".`);
  return found.item;
}
