import type { Message } from './language.ts';

export const ERROR_STATUS = {
  bad_input: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  rate_limited: 429,
  provider: 502,
  busy: 503,
  disk_full: 507,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** A fault that the user can mend. It is shown as it is, never with a stack trace. */
export class UserError extends Error {
  override name = 'UserError';

  constructor(
    readonly code: ErrorCode,
    readonly text: Message,
  ) {
    super(text.en);
  }
}

export const badInput = (en: string, pt: string): UserError => new UserError('bad_input', { en, pt });
export const forbidden = (en: string, pt: string): UserError => new UserError('forbidden', { en, pt });
export const notFound = (en: string, pt: string): UserError => new UserError('not_found', { en, pt });
export const conflict = (en: string, pt: string): UserError => new UserError('conflict', { en, pt });
