import { InputError } from '../report/input-error.js';

/** An empty string is a variable that is not set. */
export type ProxySettings = Record<'httpProxy' | 'httpsProxy' | 'noProxy', string>;

/** As curl does, it prefers the names in lower case, and takes `proxy.example.com:3128` for an HTTP proxy. */
export function readProxySettings(variables: Record<string, string | undefined>): ProxySettings {
  const read = (name: string) => (variables[name.toLowerCase()] || variables[name] || '').trim();
  const withScheme = (address: string) => (address === '' || address.includes('://') ? address : `http://${address}`);
  return {
    httpProxy: withScheme(read('HTTP_PROXY')),
    httpsProxy: withScheme(read('HTTPS_PROXY')),
    noProxy: read('NO_PROXY'),
  };
}

/** Node's `fetch` ignores the proxy variables. This makes it heed them at each redirect, in the calling thread only. */
export async function installProxy(settings: ProxySettings): Promise<void> {
  if (!settings.httpProxy && !settings.httpsProxy) return;
  const { Agent, EnvHttpProxyAgent, setGlobalDispatcher } = (await import('undici')).default;
  try {
    setGlobalDispatcher(new EnvHttpProxyAgent(settings));
  } catch {
    // Work that needs no network goes on, and no request goes round the proxy. The address may hold a password.
    const error = new InputError('HTTPS_PROXY and HTTP_PROXY must be addresses such as http://proxy.example.com:3128');
    setGlobalDispatcher(new Agent({ connect: (_, done) => queueMicrotask(() => done(error, null)) }));
  }
}

/** For Octokit. The Actions toolkit's own `fetch` would send every request through the proxy of the API's host. */
export const PROXY_FOR_EACH_HOST = { request: { fetch } };
