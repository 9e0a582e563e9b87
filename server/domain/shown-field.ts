/** The item field that a report page is sliced by: the one chosen while the items have it, else the first. */
export function shownField(fields: string[], chosen: string | undefined): string | undefined {
  return fields.find((field) => field === chosen) ?? fields[0];
}
