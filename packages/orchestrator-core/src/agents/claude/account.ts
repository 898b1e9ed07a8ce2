import type { AccountInfo } from '@anthropic-ai/claude-agent-sdk';
import { getErrorMessage } from '@reins/shared-types';
import { ReinsError } from '../../common/errors.ts';
import type { LaunchOptions } from '../driver.ts';
import { type ClaudeChildProcess, launchForInspection, withStartupTimeout } from './launch.ts';

const CREDENTIALS_ADVICE =
  'Set ANTHROPIC_API_KEY, or set Claude Code up for a cloud provider (Bedrock, Vertex or Foundry)';

/** Describes the account that would be billed. Returns undefined when Claude Code has no credentials. */
export function describeAccount({ apiProvider, apiKeySource, tokenSource, email, subscriptionType }: AccountInfo) {
  const normalizeSource = (source?: string) => (source === 'none' ? undefined : source);
  if (apiProvider && apiProvider !== 'firstParty') return `the cloud provider ${apiProvider}`;
  if (normalizeSource(apiKeySource)) return `the API key from ${apiKeySource}`;
  if (email || subscriptionType) return `the account ${email ?? subscriptionType}`;
  return normalizeSource(tokenSource) && `the token from ${tokenSource}`;
}

/** Queries the account that Claude Code would bill in `launch.cwd`. It runs no model, hook or MCP server. */
export async function findCredential(launch: LaunchOptions): Promise<string> {
  let account: AccountInfo | undefined;
  let claude: ClaudeChildProcess | undefined;
  try {
    claude = await launchForInspection(launch, { persistSession: false });
    account = await withStartupTimeout(claude.query.accountInfo());
    if (!account) throw new Error('it did not respond');
  } catch (error) {
    const { claudePath } = launch.settings;
    const advice = claudePath ? `Check the claudePath setting (${claudePath})` : 'Reinstall Reins';
    throw new ReinsError(
      `Claude Code doesn't start: ${claude?.getExitStatus().stderr || getErrorMessage(error).split('. ')[0]}. ${advice}.`,
    );
  } finally {
    await claude?.close();
  }
  const credential = describeAccount(account);
  if (credential) return credential;
  throw new ReinsError(
    `Claude Code has no credentials. ${CREDENTIALS_ADVICE}. To try Reins without any, run the demo.`,
  );
}
