import {
  keepPreviousData,
  MutationCache,
  QueryCache,
  QueryClient,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { type Answer, ApiError, api, type Input, projectOnScreen, type RouteKey } from './api.ts';

/** When a session has ended, asking again who is signed in brings up the signed-out screen. */
function noticeSignOut(error: Error): void {
  if (error instanceof ApiError && error.status === 401) queryClient.invalidateQueries({ queryKey: ['GET /session'] });
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  defaultOptions: {
    // The server may be on this machine or the office network, so "the browser is offline" says nothing about it.
    queries: { networkMode: 'always', retry: (failures, error) => failures < 1 && (error as ApiError).status === 0 },
    mutations: { networkMode: 'always' },
  },
});

interface ReadOptions<Data> {
  enabled?: boolean;
  /** Asks again every so many milliseconds, for as long as this gives a number. */
  poll?: (data: Data | undefined) => number | false;
  /** Keeps the last answer on screen while another page or filter loads. */
  keepPrevious?: boolean;
}

export function useApi<Route extends RouteKey>(
  route: Route,
  input?: Input<Route>,
  { enabled, poll, keepPrevious }: ReadOptions<Answer<Route>> = {},
): UseQueryResult<Answer<Route>> {
  const scoped = { ...(route.includes(':project') && { project: projectOnScreen() }), ...input } as Input<Route>;
  return useQuery<Answer<Route>>({
    queryKey: [route, scoped],
    queryFn: ({ signal }) => api(route, scoped, signal),
    enabled,
    refetchInterval: poll && ((query) => poll(query.state.data)),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}

/** A route that changes something. When it succeeds, whatever is on screen is loaded again. */
export function useAction<Route extends RouteKey>(
  route: Route,
  onDone?: (answer: Answer<Route>) => unknown,
): UseMutationResult<Answer<Route>, Error, Input<Route>> {
  return useMutation({
    mutationFn: (input: Input<Route>) => api(route, input),
    onSuccess: async (answer) => {
      await queryClient.invalidateQueries();
      await onDone?.(answer);
    },
  });
}
