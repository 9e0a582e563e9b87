import { conflict } from '../../domain/errors.ts';
import type { Message } from '../../domain/language.ts';
import { nameKey } from '../../domain/names.ts';
import type { RatingTable } from '../../domain/rating-table.ts';
import { roundInText } from '../../domain/rounds.ts';
import type { InProject } from '../../platform/database/context.ts';
import { listRounds, type StoredRound } from '../../projects/store/rounds.ts';

const storedAs = (rounds: StoredRound[], name: string): StoredRound | undefined =>
  rounds.find((round) => nameKey(round.name) === nameKey(name));

/** Whether a row can be about a rating that is stored in a given round. One that names no round is about any. */
export function roundMatcher(
  table: RatingTable,
  rounds: StoredRound[],
): (row: number, roundId: number | null) => boolean {
  const ids = table.rounds.map((name) => storedAs(rounds, name)?.id);
  return (row, roundId) => table.round[row] === 0 || ids[table.round[row]! - 1] === roundId;
}

/** Rounds are known by their names, so a file's "1" joins the round 1 that was held here. `adds` is whether it has news. */
export function checkRounds({ db, project }: InProject, table: RatingTable, adds: boolean): Message[] {
  const rounds = listRounds(db, project.id);
  return table.rounds.flatMap((name, index) => {
    const stored = table.round.includes(index + 1) ? storedAs(rounds, name) : undefined;
    const [en, pt] = [roundInText(name, 'en'), roundInText(name, 'pt')];
    if (stored?.state === 'open') {
      throw conflict(
        `The file has scores of ${en}, which is being scored in this project. Close it first, or give the file's round another name.`,
        `O arquivo traz notas da ${pt}, que está em andamento neste projeto. Encerre-a antes, ou dê outro nome à rodada do arquivo.`,
      );
    }
    if (!stored || stored.source === 'file' || !adds) return [];
    return {
      en: `The file's scores of ${en} join the round of that name that was held in this project. If it is another round, give it another name.`,
      pt: `As notas da ${pt} do arquivo entram na rodada de mesmo nome feita neste projeto. Se for outra rodada, dê a ela outro nome.`,
    };
  });
}
