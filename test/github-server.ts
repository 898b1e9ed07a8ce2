import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { buildClientSchema, graphql } from 'graphql';

/** A mock of GitHub's API. Queries run against GitHub's published schema, so an invalid query fails here too. */

let schema;
function loadPublishedSchema() {
  const file = join(import.meta.dirname, '../node_modules/@octokit/graphql-schema/schema.json');
  schema ??= buildClientSchema(JSON.parse(readFileSync(file, 'utf8')), { assumeValid: true });
  return schema;
}

/** Returns one page of `items`. A page requested with `first` has at most `state.pageSize` nodes. */
export function paginateItems(state, items, { first, last, after }) {
  if (!(first ?? last) || (first ?? last) > 100)
    throw new Error('You must provide a `first` or `last` value from 1 to 100.');
  const startIndex = last ? Math.max(0, items.length - last) : Number(after ?? 0);
  const nodes = items.slice(startIndex, last ? undefined : startIndex + Math.min(first, state.pageSize));
  const endIndex = startIndex + nodes.length;
  return {
    nodes,
    totalCount: items.length,
    pageInfo: { hasNextPage: endIndex < items.length, endCursor: nodes.length ? String(endIndex) : null },
  };
}

const ERROR_RESPONSES = {
  expired: () => [401, {}, { message: 'Bad credentials' }],
  down: () => [502, {}, { message: 'Bad Gateway' }],
  limited: ({ resetAt }) => [
    200,
    { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.ceil(resetAt / 1000)) },
    { errors: [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded for user ID 1.' }] },
  ],
  hurried: () => [403, { 'retry-after': '600' }, { message: 'You have exceeded a secondary rate limit.' }],
};

async function createResponse(state, rootValue, request) {
  const [, login] = /\/collaborators\/([^/]+)\/permission$/.exec(request.url) ?? [];
  const [, jobId] = /\/actions\/jobs\/(\d+)\/logs$/.exec(request.url) ?? [];
  const [, logId] = /^\/logs\/(\d+)$/.exec(request.url) ?? [];
  // Responding before the request body has been read can cause a broken pipe in gh.
  const requestBody = await text(request);
  if (state.refusal) return ERROR_RESPONSES[state.refusal](state);
  if (login && !state.writers.includes(state.viewer))
    return [403, {}, { message: 'Must have push access to view collaborator permission.' }];
  if (login) return [200, {}, { permission: state.writers.includes(login) ? 'write' : 'read', user: { login } }];
  if (jobId) return [302, { location: `https://logs.example.com/logs/${jobId}` }, ''];
  if (logId) return [200, { 'content-type': 'text/plain' }, state.logs[logId]];
  if (request.url !== '/graphql') return [404, {}, { message: 'Not Found' }];
  const { query: source, variables: variableValues } = JSON.parse(requestBody);
  return [200, {}, await graphql({ schema: loadPublishedSchema(), source, variableValues, rootValue })];
}

export const createGitHubHandler = (state, rootValue) => async (request, response) => {
  state.calls.push(request.url);
  if (state.refusal === 'hung up') return request.destroy();
  const [status, headers, body] = await createResponse(state, rootValue, request);
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', ...headers });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
};
