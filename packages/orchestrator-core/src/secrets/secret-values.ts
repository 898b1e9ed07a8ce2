import { existsSync } from 'node:fs';
import { parseEnv } from 'node:util';

/** Decides which values of an environment or a file are secrets. */

export interface Secret {
  value: string;
  /** Names the secret without revealing it, as in "API_KEY from .env". */
  label: string;
  /**
   * Set for a test value that the run created: one in a test's dotenv file, or one that is not random. It is redacted,
   * but may be committed.
   */
  isFixture?: boolean;
}

const MIN_SECRET_LENGTH = 8;
const MAX_WORD_LENGTH = 14;

export const URL_PASSWORD_PATTERN = /(?<=:\/\/[^\s:/@]{0,100}:)[^\s/"',]{1,200}(?=@)/;

/** A URL's host that only a development machine can reach: loopback, a container's name, or a reserved domain. */
export const LOCAL_HOST_PATTERN =
  /@(\[::1\]|127\.[\d.]+|0\.0\.0\.0|[\w-]+|([\w.-]+\.)?(example(\.\w+)?|test|local|localhost|invalid|docker\.internal))(?![\w.@-])/;

/** These patterns match a name in snake_case. */
const SECRET_WORD_REGEX_SOURCE =
  '(token|secret|password|passwd|passphrase|credentials?|(^|_|api|access|secret|private|auth|app|master|license)key|(^|_)(authorization|pass|dsn|salt)|_pwd?)s?';
/** Names a secret, perhaps with a suffix as in API_KEY_PROD. */
const SECRET_NAME_PATTERN = new RegExp(
  `${SECRET_WORD_REGEX_SOURCE}(_?\\d+|_(base|value|prod|production|live|staging|dev|test|old|new))*$`,
);
/** May name a secret, as TOKEN_GITHUB does, or a setting, as AUTH_STRATEGY does. */
const SECRET_RELATED_NAME_PATTERN = new RegExp(`(${SECRET_WORD_REGEX_SOURCE}|(^|_)auth)(_|$)`);
/** Describes a secret or its use, as in TOKEN_URL, or uses "key" in another sense, as in CACHE_KEY. */
const METADATA_NAME_PATTERN =
  /(^|_)(ur[il]|file|path|dir|name|type|id|host|domain|endpoint|provider|method|mode|header|prefix|length|ttl|expiry|expires(_in)?|region|sock|version|algorithm|issuer|audience|scopes?|user(name)?|email|arn|sha|commit|hash|checksum|digest|integrity|revision|model|bucket|project|helper|command)$|(^|_)(cache|sort|partition|primary|foreign|routing|storage|config|project|issue|idempotency)_key(_|$)|^(max|min)_/;
const PUBLIC_NAME_PATTERN = /^(?!.*(secret|password|private)).*(public|publishable)/;

const PLACEHOLDER_SYNTAX_PATTERN =
  /^<.*>$|^\[.*\]$|\$\{|\$\(|\{\{|^\$[A-Z_a-z]+$|^%\w+%$|^\{[\w:./~-]+\}$|\.\.\.|\*{3}|^op:\/\//;
const PLACEHOLDER_WORD_PATTERN =
  /^(your|change|changeme|replace|replaceme|placeholder|example|sample|dummy|fake|mock|test|testing|dev|development|local|insecure|todo|x{3,})$/;
const GENERIC_WORD_PATTERN =
  /^(my|a|app|api|db|auth|access|refresh|session|jwt|secret|key|token|pass|password|passw0rd|admin|root|user|default|postgres|mysql|redis|mongo|minio|1?2?3?4?5?6?7?8?9?0?)$/;

const splitWords = (text: string) =>
  text
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);

/**
 * Whether `value` contains a UUID, a sequence of 12 or more characters in which letters and digits alternate, or 20 or
 * more of mixed case.
 */
export const hasRandomPart = (value: string) =>
  /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i.test(value) ||
  (value.match(/[A-Za-z\d+/]{12,}/g) ?? []).some(
    (part) => /\d[A-Za-z]+\d/.test(part) || (part.length >= 20 && /[A-Z]{2}[a-z].*[a-z][A-Z]{2}/.test(part)),
  );

const isRandomToken = (value: string) => /^[\w+/-]{20,}={0,2}$/.test(value) && hasRandomPart(value);

/** Whether `value` could occur in prose or code: one pronounceable word, a template, or a development default. */
function isPlaceholder(value: string): boolean {
  if (/^(.)\1*$|x{8}|X{8}|EXAMPLE/.test(value)) return true;
  if (hasRandomPart(value)) return false;
  const isWord = /^([A-Z]?[a-z]+|[A-Z]+)$/.test(value) && !/[^aeiouy]{5}/i.test(value);
  if ((isWord && value.length <= MAX_WORD_LENGTH) || PLACEHOLDER_SYNTAX_PATTERN.test(value)) return true;
  const words = splitWords(value).flatMap((word) => /^([a-z]+)(\d+)$/.exec(word)?.slice(1) ?? word);
  // A generated password has symbols between its letters, and may contain "dev" or "test" by chance.
  if (!/^[\w .-]+!?$/.test(value)) return false;
  return (
    words.every((word) => GENERIC_WORD_PATTERN.test(word)) || words.some((word) => PLACEHOLDER_WORD_PATTERN.test(word))
  );
}

/** A base64 value may also start with a slash, so a leading slash alone is not sufficient. */
const isPathOrUrl = (value: string) =>
  /^(~\/|\.\.?\/|[A-Z]:\\|https?:\/\/)|^[\w./-]+\.(json|pem|key|p8|p12|crt|ya?ml|txt)$/.test(value) ||
  (/^\/([a-z]{3,}|Users|Volumes|Library)\/[^+=]*$/.test(value) && !value.split('/').some(isRandomToken)) ||
  (value.startsWith('/') && existsSync(value));

function isSecretAssignment(name: string, value: string, acceptsRandom: boolean): boolean {
  if (METADATA_NAME_PATTERN.test(name) || PUBLIC_NAME_PATTERN.test(name) || isPathOrUrl(value)) return false;
  if (SECRET_NAME_PATTERN.test(name) && !/^keys?$/.test(name)) return true;
  return (SECRET_RELATED_NAME_PATTERN.test(name) && hasRandomPart(value)) || (acceptsRandom && isRandomToken(value));
}

export const isPlausibleSecret = (value: string) => value.length >= MIN_SECRET_LENGTH && !isPlaceholder(value);

/** The secrets in a URL: its password, a token in place of its user, and its secret parameters. A webhook's URL is one. */
function extractUrlValues(name: string, url: string): string[] {
  const parameters = [...url.matchAll(/[?&;]([\w-]{1,50})=([^\s&;#]+)/g)].flatMap(([, key = '', value = '']) =>
    isSecretAssignment(splitWords(key).join('_'), value, false) ? value : [],
  );
  const password = URL_PASSWORD_PATTERN.exec(url)?.[0] ?? '';
  const user = /:\/\/([^\s:/@]+)@/.exec(url)?.[1] ?? '';
  return [
    ...parameters,
    // A project's development files repeat a local service's simple password, and KEY_PATTERNS redacts it in the URL.
    ...(hasRandomPart(password) || !LOCAL_HOST_PATTERN.test(url) ? [password] : []),
    ...(isRandomToken(user) ? [user] : []),
    ...(name.includes('hook') && hasRandomPart(url) ? [url] : []),
  ];
}

/** Returns the secret parts of one variable. With `acceptsRandom`, a random token counts under any `name`. */
function extractValues(name: string, rawValue: string, acceptsRandom: boolean): string[] {
  const snakeCaseName = splitWords(name).join('_');
  const value = rawValue.trim().replace(/^(Bearer|Basic|Token) +/i, '');
  if (value.includes('://')) return extractUrlValues(snakeCaseName, value).filter(isPlausibleSecret);
  if (isSecretAssignment(snakeCaseName, value, acceptsRandom)) return [value].filter(isPlausibleSecret);
  return (/;\s*(?:password|pwd|accountkey)=([^;]+)/i.exec(value)?.slice(1) ?? []).filter(isPlausibleSecret);
}

export const extractEnvSecrets = (env: NodeJS.ProcessEnv): Secret[] =>
  Object.entries(env).flatMap(([name, value = '']) =>
    extractValues(name, value, false).map((secret) => ({ value: secret, label: `${name} from the environment` })),
  );

/** `name: value` and `name=value`, as in JSON, YAML, TOML, .npmrc and shell commands. The lookahead lets matches nest. */
const ASSIGNMENT_PATTERN =
  /(?<![\w-])([\w-]{1,100})\\?["']?[ \t]{0,9}(?::(?!\/\/)|=>?)[ \t]{0,9}(?=(?:\\?"((?:[^"\\\n]|\\[^"\n]){0,8000})|'([^'\n]{0,8000})|((?:Bearer |Basic )?[^\s"'\\,]{1,8000})))/g;
/** An option and its value in a list of arguments, as in `["--api-key", "…"]`. */
const OPTION_PATTERN = /--([\w-]{1,100})["']?(?:,\s{0,40}["']| )([^\s"',]{1,8000})/g;
const PRIVATE_KEY_BODY_PATTERN = /PRIVATE KEY(?: BLOCK)?-----([\s\S]{0,10000}?)-----END/g;

export const DOTENV_FILE_PATTERN =
  /(^|[\\/])(\.env(rc)?([._-][^\\/]*)?|[^\\/]+\.env|\.dev\.vars(\.[^\\/]+)?|\.flaskenv)$/;
/** In these files an unquoted value is an expression or prose, so only a random token counts. */
const SOURCE_FILE_PATTERN = /\.(mdx?|[cm]?[jt]sx?|py|rb|php|go|rs|java|kt|swift|cs|html)$/;

type Assignment = [name: string, value: string];

function listAssignments(file: string, text: string): Assignment[] {
  const isSource = SOURCE_FILE_PATTERN.test(file);
  const assignments = [...text.matchAll(ASSIGNMENT_PATTERN)].flatMap(
    ([, name = '', doubleQuotedValue, singleQuotedValue, unquotedValue = '']): Assignment[] => {
      const quotedValue = doubleQuotedValue ?? singleQuotedValue;
      if (quotedValue !== undefined) return [[name, quotedValue]];
      return isSource && !isRandomToken(unquotedValue)
        ? []
        : [[name, unquotedValue.includes('(') ? unquotedValue : unquotedValue.replace(/[);]+$/, '')]];
    },
  );
  const options = [...text.matchAll(OPTION_PATTERN)].map(([, name = '', value = '']): Assignment => [name, value]);
  if (!DOTENV_FILE_PATTERN.test(file)) return [...assignments, ...options.filter(([, value]) => hasRandomPart(value))];
  // The regex matches add what `parseEnv` drops: commented-out lines, overridden values, and text after a `#`.
  const parsedAssignments = Object.entries(parseEnv(text)).map(([name, value = '']): Assignment => [name, value]);
  const isTruncated = (value: string) => parsedAssignments.some(([, parsed]) => parsed.startsWith(`${value} `));
  return [...parsedAssignments, ...assignments.filter(([, value]) => !isTruncated(value))];
}

/** The secrets in `text`, which is the content of `file`. `file` is relative to its checkout, and goes into the labels. */
export function extractFileSecrets(file: string, text: string): Secret[] {
  const assignedSecrets = listAssignments(file, text).flatMap(([name, value]) =>
    extractValues(name, value, DOTENV_FILE_PATTERN.test(file) || /^[A-Z\d_]+$/.test(name))
      .filter((secret) => !file.endsWith('.md') || hasRandomPart(secret))
      .map((secret) => ({ value: secret, label: `${name} from ${file}` })),
  );
  // The first line is excluded, because in some formats it is the same for all keys.
  const keyLines = [...text.matchAll(PRIVATE_KEY_BODY_PATTERN)].flatMap(([, body = '']) => {
    const lines = body.replaceAll('\\n', '\n').match(/[A-Za-z\d+/]{40,}/g) ?? [];
    return lines.slice(lines.length > 1 ? 1 : 0).filter(isPlausibleSecret);
  });
  const bareValues = isRandomToken(text.trim()) ? [text.trim()] : [];
  const keySecrets = [...keyLines, ...bareValues].map((value) => ({ value, label: `the key from ${file}` }));
  return [...assignedSecrets, ...keySecrets];
}

/** Returns `secret` unencoded, JSON-escaped, URL-encoded and base64-encoded. */
export function listEncodings(secret: Secret): Secret[] {
  const { value } = secret;
  const bytes = Buffer.from(value);
  const encodings = new Set([
    value,
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(value.toWellFormed()),
    bytes.toString('base64'),
    // The complete 3-byte groups at each alignment, to match after a prefix such as the user name in a Basic header.
    ...[0, 1, 2].map((offset) =>
      bytes.subarray(offset, bytes.length - ((bytes.length - offset) % 3)).toString('base64'),
    ),
  ]);
  return [...encodings].map((encodedValue) => ({ ...secret, value: encodedValue }));
}
