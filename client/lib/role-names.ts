import { defineText } from '../../server/domain/language.ts';
import type { Role } from '../../server/domain/roles.ts';

export const ROLE_NAMES = defineText<Record<Role, string>>(
  { reviewer: 'Reviewer', lead: 'Lead', owner: 'Owner' },
  { reviewer: 'Avaliador', lead: 'Coordenador', owner: 'Proprietário' },
);
