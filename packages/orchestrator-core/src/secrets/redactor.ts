import { KnownSecrets } from './known-secrets.ts';
import { extractEnvSecrets, URL_PASSWORD_PATTERN } from './secret-values.ts';

export const REDACTION_PLACEHOLDER = '[secret]';

const KEY_PATTERNS = [
  /\bsk-(?=[\w-]{0,200}[A-Z\d])[\w-]{20,}/,
  /\b[sr]k_(?:live|test)_\w{16,}/,
  /\bgh[pousr]_\w{30,}/,
  /\bgithub_pat_\w{30,}/,
  /\bglpat-[\w-]{20,}/,
  /\bnpm_[A-Za-z\d]{36}/,
  /\breins_[\w-]{43}/,
  /\bxox[abeprs]-[\w-]{10,}/,
  /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /\bAIza[\w-]{35}/,
  /\beyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{8,}/,
  // The lookahead requires a key body, so that code which only mentions the header is not redacted.
  /-----BEGIN [A-Z ]*PRIVATE KEY-----(?=[\s\S]{0,150}?(?:[A-Za-z\d+/]{40}|-----END))[\s\S]*?(?:-----END [A-Z ]*PRIVATE KEY-----|$)/,
  URL_PASSWORD_PATTERN,
];

export interface Mask {
  (text: string): string;
  /** Matches the secrets that this mask redacts. */
  readonly secret: RegExp;
  readonly knownSecrets: KnownSecrets;
}

/** Creates a mask that redacts well-known key formats and the values of `knownSecrets`, including those added later. */
export function createMask(knownSecrets: KnownSecrets): Mask {
  let cachedPattern: { version: number; pattern: RegExp } | undefined;
  function getPattern(): RegExp {
    if (cachedPattern?.version !== knownSecrets.version) {
      const literals = knownSecrets.values
        .sort((left, right) => right.length - left.length)
        .map((value) => RegExp.escape(value));
      const pattern = new RegExp([...literals, ...KEY_PATTERNS.map(({ source }) => source)].join('|'), 'g');
      cachedPattern = { version: knownSecrets.version, pattern };
    }
    return cachedPattern.pattern;
  }
  function redact(text: string): string {
    knownSecrets.resolveFingerprints(text);
    return text.replace(getPattern(), REDACTION_PLACEHOLDER);
  }
  return Object.defineProperty(Object.assign(redact, { knownSecrets, secret: getPattern() }), 'secret', {
    get: getPattern,
  });
}

/** Creates a mask for text that belongs to no run or project, from well-known key formats and the secrets in `env`. */
export const createEnvMask = (env: NodeJS.ProcessEnv) => createMask(new KnownSecrets(() => extractEnvSecrets(env)));

export const redactDeep = <Value>(value: Value, mask: (text: string) => string): Value =>
  JSON.parse(
    JSON.stringify(value, (_key, nestedValue) => (typeof nestedValue === 'string' ? mask(nestedValue) : nestedValue)),
  );

/** Redacts a unified diff. A secret of several lines is replaced line by line, so that the hunks stay valid. */
export function redactPatch(patch: string, mask: Mask): string {
  mask.knownSecrets.resolveFingerprints(patch);
  const redactLines = (secret: string) => secret.replace(/^[^\n]*|(?<=\n[ +-])[^\n]*/g, REDACTION_PLACEHOLDER);
  // Each hunk is redacted separately, because a private key without its end marker matches to the end of the text.
  return patch
    .split(/^(?=@@ |diff --git )/m)
    .map((hunk) => hunk.replace(mask.secret, redactLines))
    .join('');
}
