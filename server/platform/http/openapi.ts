import { z } from 'zod';
import { version } from '../../../package.json';
import type { Route } from './route.ts';

const errorSchema = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    fields: z.array(z.string()).optional().describe('The paths of the fields that are wrong'),
  }),
});

function jsonSchema(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return rest;
}

const asJson = (schema: object): object => ({ content: { 'application/json': { schema } } });

function operation(route: Route): object {
  const inPath = [...route.path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: (route.params && jsonSchema(route.params, 'input').properties?.[name!]) ?? { type: 'string' },
  }));
  const query = route.query && jsonSchema(route.query, 'input');
  const inQuery = Object.entries(query?.properties ?? {}).map(([name, schema]) => ({
    name,
    in: 'query',
    required: query?.required?.includes(name) ?? false,
    schema,
  }));
  return {
    summary: route.summary,
    description:
      route.access === 'anyone'
        ? 'Needs no token.'
        : `Lowest role: ${route.access}.${route.service ? ` Or a service token that may ${route.service}.` : ''}`,
    security: route.access === 'anyone' ? [] : [{ token: [] }],
    parameters: [...inPath, ...inQuery],
    ...(route.body && { requestBody: { required: true, ...asJson(jsonSchema(route.body, 'input')) } }),
    responses: {
      200: { description: 'Done', ...asJson(jsonSchema(route.response, 'output')) },
      default: { description: 'An error', ...asJson(jsonSchema(errorSchema, 'output')) },
    },
  };
}

/** Describes the stable routes, from the schemas that validate them. */
export function openApiDocument(routes: Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes.filter(({ stable }) => stable)) {
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation(route) };
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Banca',
      version,
      description:
        "These routes keep working in every release. Any other route serves Banca's own pages and may change.",
    },
    servers: [{ url: '/api/v1' }],
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    paths,
  };
}
