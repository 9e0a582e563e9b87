import { type Db, openDatabase } from '../workflows/context.ts';
import { type Admitted, dispatch, type Outcome } from './dispatch.ts';
import { ROUTES } from './routes/index.ts';

let db: Db | undefined;

export default function handle({ data, request }: { data: string; request: Admitted }): Promise<Outcome> {
  db ??= openDatabase(data);
  return dispatch(db, ROUTES.find((route) => route.key === request.route)!, request);
}
