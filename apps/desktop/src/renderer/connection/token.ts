import { useConnection } from './connection.ts';

const TOKEN_STORAGE_KEY = 'token';

export const getDeviceToken = () => localStorage.getItem(TOKEN_STORAGE_KEY) ?? '';

export function clearDeviceToken(unpairedReason?: string) {
  localStorage.removeItem(TOKEN_STORAGE_KEY);
  useConnection.setState({ status: 'unpaired', unpairedReason, open: undefined, ended: undefined });
}

/** Exchanges the pairing `code` for this browser's token, stores the token and reloads the page. */
export async function pairDevice(code: string, deviceName: string) {
  const response = await fetch('/pair', { method: 'POST', body: JSON.stringify({ code, name: deviceName }) });
  const responseBody = await response.json();
  if (!response.ok) throw new Error(responseBody.message);
  localStorage.setItem(TOKEN_STORAGE_KEY, responseBody.token);
  history.replaceState(null, '', '/');
  location.reload();
}
