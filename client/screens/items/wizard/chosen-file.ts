import type { ColumnChoice, ColumnRole } from '../../../../server/domain/columns.ts';
import type { FileLayout } from '../../../../server/domain/readings.ts';

/** A file in the wizard, with what its owner has said about it. */
export interface ChosenFile {
  /** Differs for each time that a file is added, so that a mended file of the same name is read anew. */
  key: number;
  file: File;
  as: 'auto' | 'items' | 'human' | 'judges' | 'notes';
  choices: ColumnChoice[];
  layout: FileLayout;
}

let added = 0;

/** A file takes the place of one with the same name, and keeps what was said about it. */
export function withFiles(chosen: ChosenFile[], files: File[]): ChosenFile[] {
  const all = [
    ...chosen,
    ...files.map(
      (file): ChosenFile => ({
        as: 'auto',
        choices: [],
        layout: {},
        ...chosen.find((one) => one.file.name === file.name),
        key: added++,
        file,
      }),
    ),
  ];
  return [...new Map(all.map((one) => [one.file.name, one])).values()];
}

const MAY_REPEAT: ColumnRole[] = [
  'id',
  'rater',
  'human',
  'judge',
  'gold',
  'score',
  'note',
  'reply',
  'confidence',
  'field',
  'ignore',
];

/** A role that only one column can have moves to the column that was given it last. */
export function withChoice(chosen: ChosenFile, choice: ColumnChoice): ChosenFile {
  const isDisplaced = ({ tab, index, role }: ColumnChoice): boolean =>
    tab === choice.tab && (index === choice.index || (role === choice.role && !MAY_REPEAT.includes(role)));
  return { ...chosen, choices: [...chosen.choices.filter((other) => !isDisplaced(other)), choice] };
}
