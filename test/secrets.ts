import { createHash } from 'node:crypto';

/** Generates an alphanumeric value from `seed`, so that no test file holds a literal that looks like a credential. */
export const generateSecret = (seed, length = 32) =>
  `k7Q${createHash('sha512').update(seed).digest('base64').replace(/\W/g, '')}`.slice(0, length);

/** Generates a token in a format that secretlint recognizes, and that the redactor's own patterns don't. */
export const generateLinearToken = (seed) => ['lin', 'api', generateSecret(seed, 40)].join('_');
