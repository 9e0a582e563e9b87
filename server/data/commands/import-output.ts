import { defineText } from '../../domain/language.ts';
import { findingsText } from '../../domain/personal-data.ts';
import { cliLanguage } from '../../platform/cli/terminal.ts';
import { printable } from '../../platform/formats/place.ts';
import {
  type Change,
  type ImportDecisions,
  type ImportPlan,
  isNeedless,
  needsDecision,
  openConflicts,
} from '../api/imports.ts';
import {
  conflictSentences,
  flattenedSentences,
  removalSentences,
  tallyText,
  versionSentences,
} from '../wording/import.ts';

const CHANGES_LISTED = 10;
const PROGRESS_EVERY_MS = { terminal: 100, log: 2000 };

export const IMPORT_TEXT = defineText(
  {
    items: 'Items',
    ratings: 'Scores',
    notes: 'Notes',
    complete: 'Nothing of that was changed. Add --complete to complete them.',
    completing: 'They get it now.',
    whole:
      'Each conversation is scored whole. To score the assistant’s turns instead, use --turns each or --turns last.',
    removed: '(removed)',
    writing: 'Writing',
    waiting: 'Waiting for another import to finish…',
    masked: (found: string) => `Masked: ${found}.`,
    unmasked: (found: string, item: string) =>
      `Warning: the file holds personal data (${found}; first in item ${item}), which is stored as it is. Add --mask to mask it.`,
    corrects: (id: number, name: string) =>
      `If this file is a correction of import ${id} (${name}), add --replace ${id} to supersede it.`,
    stays: (id: number, name: string) =>
      `Import ${id} (${name}) still holds them. To drop them: banca imports --undo ${id}`,
    otherVersion: (newest: number) => `To choose the version, give --rubric a number from 1 to ${newest}.`,
    choose: 'Add --on-conflict overwrite to take what the file says, or --on-conflict keep to leave what is stored.',
    twin: (id: number, name: string) =>
      `These are the very scores of import ${id} (${name}), and the rater is named after the file. If the file was only renamed, it is already in the project. If it is another rater's, add --on-conflict keep to keep both.`,
    since: 'The project now differs from the file, as above. Add --on-conflict overwrite to take what the file says.',
    repeats: (id: number) => `This is already in the project, as import ${id}. Nothing was added.`,
    dryRun: 'Dry run: nothing was stored.',
    done: (id: number, project: string) => `Imported into ${project}, as import ${id}.`,
    restored: (project: string) => `The archive is now the project ${project}.`,
  },
  {
    items: 'Itens',
    ratings: 'Notas',
    notes: 'Anotações',
    complete: 'Nada disso foi alterado. Use --complete para completá-los.',
    completing: 'Eles a recebem agora.',
    whole: 'Cada conversa é avaliada inteira. Para avaliar os turnos do assistente, use --turns each ou --turns last.',
    removed: '(removido)',
    writing: 'Gravando',
    waiting: 'Aguardando o fim de outra importação…',
    masked: (found) => `Mascarados: ${found}.`,
    unmasked: (found, item) =>
      `Aviso: o arquivo tem dados pessoais (${found}; o primeiro no item ${item}), que são guardados como estão. Use --mask para mascará-los.`,
    corrects: (id, name) =>
      `Se este arquivo corrige a importação ${id} (${name}), use --replace ${id} para substituí-la.`,
    stays: (id, name) => `A importação ${id} (${name}) ainda os mantém. Para retirá-los: banca imports --undo ${id}`,
    otherVersion: (newest) => `Para escolher a versão, passe a --rubric um número de 1 a ${newest}.`,
    choose: 'Use --on-conflict overwrite para valer o arquivo, ou --on-conflict keep para manter o que está guardado.',
    twin: (id, name) =>
      `Estas são exatamente as notas da importação ${id} (${name}), e o avaliador leva o nome do arquivo. Se o arquivo só mudou de nome, ele já está no projeto. Se é de outro avaliador, use --on-conflict keep para manter os dois.`,
    since: 'O projeto agora difere do arquivo, como acima. Use --on-conflict overwrite para valer o arquivo.',
    repeats: (id) => `Isto já está no projeto, como importação ${id}. Nada foi acrescentado.`,
    dryRun: 'Simulação: nada foi guardado.',
    done: (id, project) => `Importado em ${project}, como importação ${id}.`,
    restored: (project) => `O pacote agora é o projeto ${project}.`,
  },
);

function changeLines(changes: Change[]): string[] {
  const { removed } = IMPORT_TEXT[cliLanguage()];
  const lines = changes.slice(0, CHANGES_LISTED).map(({ item, rater, part, before, after }) => {
    const place = printable([item, rater, part].filter(Boolean).join(', '), 120);
    return `  ${place}: ${printable(before, 80)} → ${after === null ? removed : printable(after, 80)}`;
  });
  return changes.length > CHANGES_LISTED ? [...lines, '  …'] : lines;
}

/** What the import does, and the flags that settle whatever is open. */
export function planLines(plan: ImportPlan, decisions: ImportDecisions): string[] {
  const language = cliLanguage();
  const text = IMPORT_TEXT[language];
  const completes = decisions.complete ?? decisions.onConflict === 'overwrite';
  const offer = plan.flattened
    ? [[...flattenedSentences(language, plan.flattened), completes ? text.completing : text.complete].join(' ')]
    : [];
  if (isNeedless(plan, decisions))
    return [...offer, ...(plan.changes.length > 0 ? [...changeLines(plan.changes), text.since] : [])];
  const { rubric, correction, twin, personalData } = plan;
  const undecided = needsDecision(plan, decisions);
  const lines = [
    `${plan.notes ? text.notes : text.items}: ${tallyText(language, plan.notes ?? plan.items)}.`,
    ...offer,
  ];
  if (plan.traces && plan.traces.turns > plan.traces.items && !decisions.turns) lines.push(text.whole);
  if (plan.raters.length > 0) lines.push(`${text.ratings}: ${tallyText(language, plan.ratings)}.`);
  if (rubric) lines.push(...versionSentences(language, rubric));
  if (rubric && rubric.newest > 1 && !rubric.kept) lines.push(text.otherVersion(rubric.newest));
  lines.push(...changeLines(plan.changes));
  if (correction) {
    const { id, name, removals } = correction;
    lines.push(...removalSentences(language, correction), ...changeLines(removals));
    // On other levels nothing conflicts, yet the file may be a correction.
    const movesVersion = correction.version !== undefined && correction.version !== rubric?.version;
    if (decisions.replace === undefined && (undecided || movesVersion)) lines.push(text.corrects(id, printable(name)));
    else if (decisions.replace === undefined && removals.length > 0) lines.push(text.stays(id, printable(name)));
  }
  if (personalData[0]) {
    const found = findingsText(personalData)[language];
    lines.push(decisions.mask ? text.masked(found) : text.unmasked(found, printable(personalData[0].item)));
  }
  if (undecided && twin) lines.push(text.twin(twin.id, printable(twin.name)));
  else if (undecided)
    lines.push([...conflictSentences(language, openConflicts(plan, decisions)), text.choose].join(' '));
  return lines;
}

/** One line that a terminal rewrites; in a log, a line every few seconds. A quick import shows nothing. */
export function showProgress(): (done: number, total: number) => void {
  const { stderr } = process;
  const interval = stderr.isTTY ? PROGRESS_EVERY_MS.terminal : PROGRESS_EVERY_MS.log;
  let last = 0;
  let shown = false;
  return (done, total) => {
    const now = performance.now();
    last ||= now - interval + PROGRESS_EVERY_MS.terminal;
    if (done === total ? !shown : now - last < interval) return;
    [last, shown] = [now, true];
    const line = `${IMPORT_TEXT[cliLanguage()].writing}: ${Math.floor((100 * done) / total)}%`;
    stderr.write(stderr.isTTY && done < total ? `${line}\r` : `${line}\n`);
  };
}
