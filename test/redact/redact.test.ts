import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { redact } from '../../src/redact/redact.js';
import { screen } from '../../src/redact/screen.js';
import { AWS_KEY_ID, generated, privateKey } from './secrets.js';

const credentialKinds = (text: string) => screen(text).kinds;

const JWT = `eyJ${generated(30)}.eyJ${generated(60)}.${generated(43)}`;
const PEM = privateKey();
const PEM_LINES = PEM.trim().split('\n').slice(1, -1);

const CREDENTIALS = [
  ['an AWS access key', 'key %s is invalid', AWS_KEY_ID],
  ['an AWS access key', 'export AWS_SECRET_ACCESS_KEY=%s', generated(40)],
  ['an AWS access key', '"SecretAccessKey": "%s",', generated(40)],
  ['an AWS access key', 'AWS Secret Access Key [None]: %s', generated(40)],
  ['an AWS access key', 'aws configure set aws_secret_access_key %s', generated(40)],
  ['an AWS access key', '    - name: AWS_SECRET_ACCESS_KEY\n      value: "%s"', generated(40)],
  ['an access token', '{ "name": "HCLOUD_TOKEN", "value": "%s" }', generated(64)],
  ['an access token', 'kubectl --token %s get nodes', generated(32)],
  ['a password', '    password: %s', generated(32, 'abcdefghIJKLMNOP')],
  ['a password', 'docker login --password %s registry.internal', 'hunter2!'],
  ['a password', '{"auths":{"registry.internal":{"auth":"%s"}}}', btoa(`robot:${generated(20)}`)],
  ['an AWS session token', 'aws_session_token = %s', generated(300)],
  ['a GitHub token', 'using %s.', `ghp_${generated(36)}`],
  ['a GitHub token', 'using %s now', `ghs_12345_${JWT}`],
  ['a Google Cloud credential', 'access %s', `ya29.${generated(80)}`],
  ['an Azure storage key', 'AccountName=a;AccountKey=%s;', `${generated(86)}==`],
  ['an Azure client secret', 'AZURE_CLIENT_SECRET="%s"', `abc8Q~${generated(34)}`],
  ['a DigitalOcean token', 'DIGITALOCEAN_ACCESS_TOKEN=%s', `dop_v1_${generated(64, '0123456789abcdef')}`],
  ['an access token', 'export HCLOUD_TOKEN=%s', generated(64)],
  ['an access token', 'SCW_SECRET_KEY=%s', '7f3e1c52-9ab4-4d6e-8c21-5b0fa9d3e847'],
  ['a password', "export OS_PASSWORD='%s'", 'Tr0ub4dor&3'],
  ['a password', '    password: %s', 'hunter2!'],
  ['a password', 'proxy http://admin:%s@proxy.internal:3128', 's3cr3tpw'],
  ['a bearer token', 'curl -H "Authorization: Bearer %s" https://api', generated(32)],
  ['a bearer token', 'token %s expired', JWT],
  ['a bootstrap token', 'kubeadm join --token %s', `9a08jv.${generated(16, 'abcdefgh123')}`],
  ["a kubeconfig's client key", '    client-key-data: %s', Buffer.from(PEM).toString('base64')],
  ['a private key', 'tls.key: %s', Buffer.from(PEM).toString('base64')],
] as const;

describe('a credential', () => {
  test.each(CREDENTIALS)('that is %s, in `%s`, is hidden and named', (kind, template, secret) => {
    const text = template.replace('%s', () => secret);
    expect(redact(text)).toBe(template.replace('%s', '[redacted]'));
    expect(credentialKinds(text)).toEqual([kind]);
  });

  test('is hidden whatever stands around it, and the lines stay as many', () => {
    const noise = fc.string({ unit: fc.constantFrom(...'ab "\'`=:-\n\r>[]'), maxLength: 40 });
    const property = fc.property(
      noise,
      fc.constantFrom(...CREDENTIALS),
      noise,
      (before, [, template, secret], after) => {
        const text = `${before}\n${template.replace('%s', () => secret)}\n${after}`;
        expect(redact(text)).not.toContain(secret);
        expect(redact(text).split('\n')).toHaveLength(text.split('\n').length);
        expect(redact(redact(text))).toBe(redact(text));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("that stands after its id, as in the console's CSV file, is hidden with it", () => {
    expect(redact(`${AWS_KEY_ID},${generated(40)}`)).toBe('[redacted],[redacted]');
  });
});

describe('a private key', () => {
  test.each([
    ['as it is saved', PEM],
    ['with CRLF', PEM.replaceAll('\n', '\r\n')],
    ['indented in YAML', PEM.replaceAll(/^/gm, '    ')],
    ['inside JSON', JSON.stringify({ private_key: PEM })],
    ['on one line', PEM.replaceAll('\n', ' ')],
    ["behind a journal's prefixes", PEM.replaceAll(/^/gm, 'Sep 10 09:40:51 host nodeup[834]: ')],
  ])('is hidden %s', (_, text) => {
    for (const line of PEM_LINES) expect(redact(text)).not.toContain(line);
    expect(redact(text).split('\n')).toHaveLength(text.split('\n').length);
    expect(credentialKinds(text)).toEqual(['a private key']);
  });

  test('that was cut short is hidden, and the text after it is kept', () => {
    const text = `${PEM.split('\n').slice(0, 3).join('\n')}\nerror: cannot parse it`;
    expect(redact(text).split('\n').slice(1)).toEqual(['[redacted]', '[redacted]', 'error: cannot parse it']);
  });

  test('is hidden when one of its lines is quoted alone', () => {
    expect(redact(PEM_LINES[1])).toBe('[redacted]');
  });
});

test.each([
  'AWS_ACCESS_KEY_ID=AKIAIOSFODNN7EXAMPLE',
  'AWS_SECRET_ACCESS_KEY=wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY',
  `AKIA${'X'.repeat(16)}`,
  `ghp_${'x'.repeat(36)}`,
  'OS_PASSWORD=***',
  'OS_PASSWORD=REDACTED',
  'OS_PASSWORD=<password>',
  'OS_PASSWORD=$PASSWORD',
  'password: "********"',
  'client-key-data: REDACTED',
  'client-key-data: DATA+OMITTED',
  'HCLOUD_TOKEN=your-token-goes-here-1234',
  'http://user:password@proxy:3128',
  'kubeadm join --token abcdef.0123456789abcdef',
  '-----BEGIN RSA PRIVATE KEY-----\nREDACTED\n-----END RSA PRIVATE KEY-----',
  'Authorization: Bearer <masked>',
])('the placeholder in %j is nothing to rotate', (text) => {
  expect(credentialKinds(text)).toEqual([]);
});

test.each([
  'failed to get token: Unauthorized',
  'error reading secret: secret "kube-proxy" not found',
  'secret: cert-manager-webhook-token-x7k2p',
  'token: /var/run/secrets/kubernetes.io/serviceaccount/token1',
  'password: incorrect',
  'error reading secret: kube-system/cilium-ipsec-keys-v2',
  'the --password option, unlike --password --stdin, is insecure',
  '- name: OS_PASSWORD\n  valueFrom: { secretKeyRef: { name: openstack-2 } }',
  'server-password: GITHUB_TOKEN',
  'ClientToken: 7f3e1c52-9ab4-4d6e-8c21-5b0fa9d3e847',
  'image: registry.k8s.io/etcd@sha256:8f1c0e0b1a6d4c7e9f2b3a5d8c7e6f1a2b3c4d5e6f708192a3b4c5d6e7f80912',
  'ssh://git@github.com:22/kubernetes/kops and https://api.example.com:443/healthz',
  'arn:aws:iam::111122223333:role/masters.example.com i-0abc123def4567890',
  `certificate-authority-data: ${Buffer.from(`-----BEGIN CERTIFICATE-----\n${generated(64)}`).toString('base64')}`,
])('%j holds no secret and is left as it is', (text) => {
  expect(redact(text)).toBe(text);
});

test('a phrase after "password:" is hidden in case it is one, but raises no alarm', () => {
  const text = 'invalid password: permission-denied';
  expect([redact(text), credentialKinds(text)]).toEqual(['invalid password: [redacted]', []]);
});

test('a signed address loses its signature, but it expires by itself and raises no alarm', () => {
  const text = `https://bucket.example/nodeup?X-Amz-Signature=${generated(64, '0123456789abcdef')}&b=1`;
  expect(redact(text)).toBe('https://bucket.example/nodeup?X-Amz-Signature=[redacted]&b=1');
  expect(credentialKinds(text)).toEqual([]);
});
