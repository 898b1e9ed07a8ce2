import { loadClientConnectConfig } from '@temporalio/envconfig';
import type { QueueAddress } from '../../shared-types/src/job-queue.ts';

/**
 * Reads the connection options from Temporal's standard environment variables and configuration file. `address`
 * overrides their address.
 */
export function resolveAddress({ address, env }: QueueAddress) {
  const definedEnvEntries = Object.entries(env).flatMap(([name, value]) => (value ? [[name, value]] : []));
  const { connectionOptions, namespace = 'default' } = loadClientConnectConfig({
    overrideEnvVars: Object.fromEntries(definedEnvEntries),
  });
  const { tls, apiKey, metadata } = connectionOptions;
  return {
    namespace,
    options: { address: address ?? connectionOptions.address ?? 'localhost:7233', tls, apiKey, metadata },
  };
}

export function createConnectionError(address: string, error: unknown): Error {
  const causes = [];
  for (let cause = error; cause instanceof Error; cause = cause.cause) causes.push(cause.message);
  const [firstLine = ''] = causes.at(-1)?.split('\n', 1) ?? [];
  // The SDK's native module prints nested Rust values, which contain the operating system's error message.
  const nativeMessage = /(?<=message: ")[^"]+|InvalidCertificate\(\w+\)/.exec(firstLine)?.[0];
  return new Error(
    `Can't use Temporal at ${address}: ${nativeMessage ?? firstLine.replace(/ Resolution note: $/, '')}`,
  );
}
