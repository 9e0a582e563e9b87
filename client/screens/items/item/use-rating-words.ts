import type { ItemRating } from '../../../../server/data/api/index.ts';
import { roundInText } from '../../../../server/domain/rounds.ts';
import { reasonIn } from '../../../../server/judges/wording/reason.ts';
import { useProject } from '../../../lib/context.ts';
import { useLanguage, useText } from '../../../lib/language.ts';
import { scoreName } from '../../../lib/score-names.ts';
import { TEXT } from './text.ts';

interface RatingWords {
  who: string;
  score: string;
  /** What sets it apart from a blind score of a random item under today's rubric. */
  details: string;
  /** A person's comment, a lead's or a judge's reason, or a reply that held no score. */
  said: string;
}

export function useRatingWords(): (rating: ItemRating) => RatingWords {
  const [text, language] = [useText(TEXT), useLanguage()];
  const { rubric, version } = useProject();
  return (rating) => {
    const { rater, kind, value, outcome, remark } = rating;
    // Levels that the rubric no longer has went by other names.
    const dimension = rating.pooled ? rubric.dimensions.find(({ id }) => id === rating.dimension) : undefined;
    const details = [
      rating.round && roundInText(rating.round, language),
      kind === 'human' && text.reasons[rating.reason],
      !rating.blind && text.notBlind,
      rating.version !== version && text.version(rating.version),
    ];
    return {
      who: kind === 'adjudicated' ? text.kinds.adjudicated : rater,
      score: value === null ? text.outcomes[outcome] : scoreName(dimension, value),
      details: details.filter(Boolean).join(' · '),
      said: kind === 'judge' && outcome === 'scored' ? reasonIn(remark ?? '') : (remark ?? ''),
    };
  };
}
