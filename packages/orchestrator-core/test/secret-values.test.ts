/** @module-tag unit */

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateSecret } from '../../../test/secrets.ts';
import { createEnvMask } from '../src/secrets/redactor.ts';
import { extractEnvSecrets, extractFileSecrets } from '../src/secrets/secret-values.ts';

const RANDOM_SECRET = generateSecret('values');
const listValues = (secrets) => [...new Set(secrets.map(({ value }) => value))];

test.each([
  ['MYSQL_PWD', 'tr0ub4dor'],
  ['PGPASSWORD', 'tr0ub4dor'],
  ['DB_PASSWORD', '/tr0ub4dor'],
  ['DB_PASSWORD', 'xkqjzmwpvt'],
  ['DB_PASSWORD', 'Acme-Dev-2026!q7'],
  ['SESSION_SECRET', `/kqzx/${RANDOM_SECRET}`],
  ['DATABASE_URL', 'postgres://shop:Xk9@mQ2pLw@db.acme.io/shop', 'Xk9@mQ2pLw'],
  ['DB_PASSWORD', 'пароль-для-базы'],
  ['SECRET_KEY_BASE', 'three plain words'],
  ['AWS_SECRET_ACCESS_KEY', `/${RANDOM_SECRET.slice(0, 9)}/${RANDOM_SECRET.slice(9)}`],
  ['STRIPE_KEY_PROD', RANDOM_SECRET],
  ['TOKEN_GITHUB', RANDOM_SECRET],
  ['npm_config__authToken', RANDOM_SECRET],
  ['DATABASE_URL', `postgres://app:${RANDOM_SECRET}@db/shop`, RANDOM_SECRET],
  ['SENTRY_DSN', `https://${RANDOM_SECRET}@sentry.invalid/1`, RANDOM_SECRET],
  ['MAPS_URL', `https://maps.invalid/?v=3&key=${RANDOM_SECRET}`, RANDOM_SECRET],
  ['CONNECTION', `Server=db;Password=${RANDOM_SECRET};`, RANDOM_SECRET],
  ['SLACK_WEBHOOK_URL', `https://hooks.invalid/${RANDOM_SECRET}`],
])('%s contains a secret (case %#)', (name, value, expected = value) => {
  expect(listValues(extractEnvSecrets({ [name]: value }))).toEqual([expected]);
  expect(listValues(extractFileSecrets('.env', `${name}="${value}"\n`))).toContain(expected);
});

test.each([
  ['POSTGRES_PASSWORD', 'postgres'],
  ['ADMIN_PASSWORD', 'password123'],
  ['API_KEY', 'your-api-key-here'],
  ['API_KEY', '<paste it>'],
  ['JWT_SECRET', 'super-secret-for-development'],
  ['AUTH_TOKEN_KEY', 'access_token'],
  ['AUTH_STRATEGY', 'jwt-bearer'],
  ['TOKEN_EXPIRATION', '86400000'],
  ['CACHE_KEY', 'user-sessions'],
  ['GIT_CONFIG_KEY_0', 'core.hooksPath'],
  ['GOOGLE_APPLICATION_CREDENTIALS', 'keys/account.json'],
  ['SSH_KEY', '/home/me/.ssh/id_ed25519'],
  ['PWD', '/Volumes/Work/shop'],
  ['TOKEN_URL', 'https://auth.invalid/token'],
  ['DATABASE_URL', 'postgres://shop:shop_pw_1@localhost/shop'],
  ['NEXT_PUBLIC_MAPS_KEY', RANDOM_SECRET],
  ['CLIENT_ID', RANDOM_SECRET],
])('%s contains no secret (case %#)', (name, value) => {
  expect([...extractEnvSecrets({ [name]: value }), ...extractFileSecrets('.env', `${name}=${value}\n`)]).toEqual([]);
});

test.each(['a:', 'me:', 'user:', 'api:'])('a value is redacted in base64 after the prefix %s', (prefix) => {
  expect(createEnvMask({ API_KEY: RANDOM_SECRET })(btoa(prefix + RANDOM_SECRET))).toMatch(/^.{0,12}\[secret\].{0,4}$/);
});

test('copied instructions and source code yield only literal secrets', () => {
  expect(extractFileSecrets('CLAUDE.md', 'The token: expires-hourly. Call `password = "hash(input)"`.')).toEqual([]);
  const source = 'token = request.headers.token\nDB_PASSWORD = "tr0ub4dor"\n';
  expect(listValues(extractFileSecrets('local_settings.py', source))).toEqual(['tr0ub4dor']);
  expect(listValues(extractFileSecrets('config/master.key', `${RANDOM_SECRET}\n`))).toEqual([RANDOM_SECRET]);
});

test('a known value is redacted at any position, also in JSON, URL and base64 encoding', () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), fc.string({ maxLength: 5 }), (leadingText, trailingText, infix) => {
      const value = `${RANDOM_SECRET.slice(0, 16)}${infix}${RANDOM_SECRET.slice(16)}`;
      fc.pre(!value.includes('://'));
      const maskSecrets = createEnvMask({ API_TOKEN: value });
      for (const encodedValue of [value, JSON.stringify(value), encodeURIComponent(value), btoa(`${value}\n`)])
        expect(maskSecrets(`${leadingText}${encodedValue}${trailingText}`)).not.toContain(encodedValue.slice(1, 12));
    }),
  );
});

test('trims a trailing partial secret from streaming text', () => {
  const { knownSecrets } = createEnvMask({ API_TOKEN: RANDOM_SECRET });
  expect(knownSecrets.trimPartialSecret(`The key is ${RANDOM_SECRET.slice(0, 20)}`)).toBe('The key is ');
  expect(knownSecrets.trimPartialSecret('The key is unknown')).toBe('The key is unknown');
});
