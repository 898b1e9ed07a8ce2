import { CommanderError } from '@commander-js/extra-typings';
import { getErrorMessage } from '@reins/shared-types';
import { quitProcess } from './engine.ts';
import { EXIT_CODES, getExitCodeForError } from './exit-codes.ts';
import { createProgram } from './program.ts';
import { sanitizeForTerminal } from './terminal/text.ts';

// Ignore write errors: a closed pipe, as with `reins run | head`, must not terminate a paid run.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError)
    await quitProcess(error.exitCode === 0 ? EXIT_CODES.ok : EXIT_CODES.invalidInput);
  process.stderr.write(`reins: ${sanitizeForTerminal(getErrorMessage(error))}\n`);
  await quitProcess(getExitCodeForError(error));
}
await quitProcess(Number(process.exitCode ?? EXIT_CODES.ok));
