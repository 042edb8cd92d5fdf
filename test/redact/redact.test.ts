import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { credentialKinds, redact, redactAll } from '../../src/redact/redact.js';
import { AWS_KEY_ID, generated, HUGGING_FACE_TOKEN, privateKey } from './secrets.js';

const JWT = `eyJ${generated(30)}.eyJ${generated(60)}.${generated(43)}`;
const PEM = privateKey();
const PEM_LINES = PEM.trim().split('\n').slice(1, -1);

const GITHUB_TOKEN = `ghp_${generated(36)}`;
const KUBECONFIG = `apiVersion: v1\nclusters:\n- name: a\nusers:\n- user:\n    token: ${generated(32)}\n`;

const VENDOR_KEYS = [
  ...'sk- sk-proj- sk-ant-api03- gsk_ glc_ glsa_ glpat- lin_api_ ntn_ figd_ vcp_ shpat_ hvs. hvb. npm_ sk_live_ dckr_pat_'
    .split(' ')
    .map((prefix) => prefix + generated(52)),
  `dapi${generated(32, '0123456789abcdef')}`,
  `SG.${generated(22)}.${generated(43)}`,
  `ops_${btoa(JSON.stringify({ email: 'a@example.com', muk: generated(90) }))}`,
];

const PASSWORD_FORMS = String.raw`
"password" => "%s"
:password => '%s',
env["DB_PASSWORD"] = "%s"
DB_PASS=%s ./migrate
MYSQL_PWD=%s
PGPASSWORD=%s psql
dbPass: %s
  pass: %s
passphrase: %s
psk: %s
gpg --passphrase %s --decrypt
<Password>%s</Password>
<add key="Password" value="%s"/>
Server=db;Uid=sa;Pwd=%s;Encrypt=true
{User:admin Password:%s Port:5432}
{"password":"%s","user":"a"}
**Password:** %s
my password is %s and it fails
machine example.com login me password %s
ENV DB_PASSWORD %s
kubectl create secret generic db --from-literal=password=%s
kubectl create secret docker-registry r --docker-password %s
["helm","repo","add","--password","%s"]
curl -u admin:%s https://example.com
curl -fsSL "https://example.com/?a&b" --user 'admin:%s'
curl -su admin:%s example.com
docker login -u robot -p %s registry.internal
helm registry login registry.internal -p "%s"
az login --service-principal -u app -p=%s --tenant t
mysql -h db -uroot -p%s shop
sshpass -p %s ssh -p 2222 host
redis-cli -h cache -a %s ping
twine upload -u robot -p %s dist/a.whl
lftp -u robot,%s files.example.com
skopeo copy --dest-creds robot:%s a b
openssl rsa -in key.pem -passin pass:%s
keytool -list -storepass %s
htpasswd -bc users admin %s
echo "%s" | docker login --password-stdin
echo root:%s | chpasswd
smbclient //files/share -U admin%%s
mc alias set store https://store.internal admin %s
gh secret set DEPLOY --body %s
ConvertTo-SecureString "%s" -AsPlainText
| password | %s |
<Password type="text">%s</Password>
root:%s@tcp(db:3306)/shop
db.internal:5432:shop:admin:%s
echo "*:*:*:postgres:%s" > ~/.pgpass
map[password:[%s] user:[admin]]
{'password': ['%s']}
password = (sensitive value) -> "%s"
password = "%s" -> null
{'name': 'DB_PASSWORD', 'value': '%s'}
Password: (string) (len=11) "%s",
<name>db.password</name> <value>%s</value>
--- FAIL: TestLogin/password=%s (0.00s)
CREATE USER a IDENTIFIED BY '%s';`
  .trim()
  .split('\n');

const TOKEN_FORMS = [
  'headers map[Accept:[*/*] X-Auth-Token:[%s]]: denied',
  'map[client_secret:[%s',
  'http.Header{"X-Api-Key":[]string{"%s"}}',
  '{"X-Vault-Token":["%s"]}',
  String.raw`"{\"X-Vault-Token\":[\"%s\"]}"`,
  '"X-Api-Key": [\n  "%s"\n]',
  'X-Api-Key:\n  - %s',
  '{Authorization=[%s], Accept=[text/plain]}',
  '"Authorization": "%s"',
  "api_keys = ['%s']",
  "token=('%s',)",
];

const CREDENTIALS = [
  ...TOKEN_FORMS.map((form) => ['an access token', form, generated(20)]),
  ['a bearer token', '"Authorization":[]string{"Token %s"}', generated(20)],
  ['a password', 'map[password:[%s]]', 'a,b]c9Zq'],
  ...PASSWORD_FORMS.map((form) => ['a password', form, 'Tr0ub4dor!3']),
  ...['a/b+c9Zq', 'p@ss/w0rd', 'pa$$w0rd', '$ecr3t!', 'two%20words', 'a#b?c:d9'].flatMap((password) => [
    ['a password', 'https://admin:%s@proxy.internal:3128/@scope/name', password],
    ['a password', 'postgres://me@example.com:%s@db/shop', password],
  ]),
  ...['12345/abc', '8080#Zq9x', '1?Zq9x'].flatMap((password) =>
    ['proxy.example.com/', 'proxy:3128', '10.0.0.1'].map((host) => ['a password', `https://me:%s@${host}`, password]),
  ),
  ['a GitHub token', 'attempt 1%s', GITHUB_TOKEN],
  ['a Slack token', 'posting with %s', `xoxb-130425-${generated(8)}`],
  ['a password', 'docker login --password %s registry.internal', 'swordfish'],
  ['an access token', 'kubeadm join --certificate-key %s', generated(64, '0123456789abcdef')],
  ['a password', 'passphrase: %s', 'correct horse battery staple'],
  ['a password', 'password: |\n  %s', 'hunter2!'],
  ['a password', 'docker login \\\n  -u robot \\\n  -p %s', 'hunter2!'],
  ['a GitHub token', String.raw`"denied\n%s\n"`, GITHUB_TOKEN],
  ['a GitHub token', 'url=https%3A%2F%2Fx-access-token%3A%s%40github.com', GITHUB_TOKEN],
  ['an AWS access key', 'Credential%3D%s%2F20240101', AWS_KEY_ID],
  ['a bearer token', String.raw`token:\t%s`, JWT],
  ['a bearer token', 'Authorization%3A%20Bearer%20%s', generated(32)],
  ['an AWS access key', '<SecretAccessKey>%s</SecretAccessKey>', generated(40)],
  ['an AWS access key', '&lt;SecretAccessKey&gt;%s&lt;/SecretAccessKey&gt;', generated(40)],
  ['an AWS access key', 'deploy --secret-access-key %s', generated(40)],
  ['an AWS access key', 'AWS_SECRET_ACCESS_KEY=“%s”', generated(40)],
  ['an AWS access key', '\x1b[1mAWS_SECRET_ACCESS_KEY\x1b[0m=\x1b[32m%s\x1b[0m', generated(40)],
  ['a GitHub token', 'using ^[[31m%s^[[0m', GITHUB_TOKEN],
  ['a GitHub token', 'using %s', `ghp_\x1b[m\x1b[K${generated(36)}`],
  ['a password', '“password”: ‘%s’', 'hunter2!'],
  ['a kubeconfig', 'KUBE_CONFIG_DATA=%s', btoa(KUBECONFIG)],
  ['a Google Cloud credential', 'key.json: %s', btoa(JSON.stringify({ type: 'service_account', private_key: PEM }))],
  ['a registry login', '.dockerconfigjson: %s', btoa(JSON.stringify({ auths: { r: { auth: btoa('a:hunter2') } } }))],
  ['a GitHub token', 'userData: %s', btoa(`#!/bin/sh\nclone ${GITHUB_TOKEN}`)],
  ['an access token', 'cannot pull with %s', HUGGING_FACE_TOKEN],
  ...VENDOR_KEYS.map((key) => ['an access token', 'rejected: %s', key]),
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

  test.each([
    'map[X-Auth-Token:[%s %s]]',
    '{X-Api-Key=[%s, %s]}',
    'token=[%s,%s]',
    'X-Api-Key:\n  - %s\n  - %s',
    'tokens:\r\n- "%s"\r\n- short\r\n- "%s"\r\nnext: 1',
    '- value: %s\n  name: DB_PASSWORD\n- value: %s\n  name: API_TOKEN',
    '[{"value": "%s", "name": "DB_PASSWORD"}, {\n  "Value": "%s",\n  "Key": "ApiToken"\n}]',
    '"X-Api-Key":[]string{"%s", "short", "%s"}',
    '"tokens": [\n  + "%s",\n  + "%s"\n]',
    '~ password = "%s" -> "%s" # forces replacement',
    'password: "%s" => "%s"',
    'password: %s -> %s',
    'api_keys = ["%s"] -> ["%s"]',
    '  ~ name  = "DB_PASSWORD"\n  ~ value = "%s" -> "%s"',
    '  \tName:  "DB_PASSWORD",\n-\u00a0\tValue: "%s",\n+\u00a0\tValue: "%s",',
    'Name: "DB_PASSWORD", - Value: "%s", + Value: "%s",',
    '  - name: DB_PASSWORD\n-   value: %s\n+   value: %s',
    ...['2026-03-12T09:00:13.1234567Z ', 'deploy | ', '│ ', '> ', 'E   '].map((prefix) =>
      'Name: "DB_PASSWORD",\n- Value: "%s",\n+ Value: "%s",'.replaceAll(/^/gm, prefix),
    ),
  ])('is hidden in each of its places in %j', (template) => {
    const hidden = template.replaceAll('%s', '[redacted]');
    expect(redact(template.replace('%s', generated(20)).replace('%s', generated(21)))).toBe(hidden);
    expect([redact(hidden), credentialKinds(hidden)]).toEqual([hidden, []]);
  });

  test.each([
    ['- name: BUILD\n  value: %s\n- name: API_TOKEN\n  valueFrom: {}'],
    ['[{"name": "BUILD", "value": "%s"}, {"name": "API_TOKEN"}]'],
    ['- tokens:\n  - none\n- %s'],
  ])('is not seen in the neighbour of a telling name: %j', (template) => {
    const text = template.replace('%s', generated(20));
    expect(redact(text)).toBe(text);
  });

  test.each([
    ['map[password:[%s]]', 'swordfish'],
    ['map[password:[%s]]', '104 117 110 116 101 114 50'],
    ['"token":[]uint8{%s}', '0x68, 0x75, 0x6e, 0x74, 0x65, 0x72'],
    ['map[Cookie:[session=%s]]', generated(20)],
  ])('that may be in `%s`, as %s, is hidden without an alarm', (template, secret) => {
    const text = template.replace('%s', secret);
    expect([redact(text), credentialKinds(text)]).toEqual([template.replace('%s', '[redacted]'), []]);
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
    ["behind a container's name", PEM.replaceAll(/^/gm, 'deploy | ')],
    ['as JSON records', PEM.replaceAll(/.+/g, (log) => JSON.stringify({ log: `${log}\n`, stream: 'stdout' }))],
  ])('is hidden %s', (_, text) => {
    for (const line of PEM_LINES) expect(redact(text)).not.toContain(line);
    expect(redact(text).split('\n')).toHaveLength(text.split('\n').length);
    expect(credentialKinds(text)).toEqual(['a private key']);
  });

  test('that was cut short is hidden, and the text after it is kept', () => {
    const text = `${PEM.split('\n').slice(0, 3).join('\n')}\nerror: cannot parse it`;
    expect(redact(text).split('\n').slice(1)).toEqual(['[redacted]', '[redacted]', 'error: cannot parse it']);
  });

  test.each(['', 'deploy | ', '#8 0.412 ', '2024-05-01T10:00:00.1234567Z ', '[pod/web-0/app] '])(
    'is hidden behind %j whichever of its lines are quoted',
    (prefix) => {
      const lines = PEM.trim().split('\n');
      for (let from = 0; from < lines.length; from++) {
        for (let to = from + 1; to <= lines.length; to++) {
          const excerpt = redact(lines.slice(from, to).join('\n').replaceAll(/^/gm, prefix));
          expect(PEM_LINES.filter((line) => excerpt.includes(line))).toEqual([]);
        }
      }
    },
  );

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
  'map[password:[REDACTED] token:[your-token-goes-here-1234]]',
  'password = "changeme" -> "********"',
])('the placeholder in %j is nothing to rotate', (text) => {
  expect(credentialKinds(text)).toEqual([]);
});

test.each([
  'failed to get token: Unauthorized',
  'error reading secret: secret "kube-proxy" not found',
  'secret: cert-manager-webhook-token-x7k2p',
  'token: /var/run/secrets/kubernetes.io/serviceaccount/token1',
  'password: incorrect',
  'secret="e2e-tests/s-test-9f86d081884c7d659a2f"',
  'failed to refresh token: 2024-01-01T10:00:00Z',
  'encryptionKey: 7f3e1c52-9ab4-4d6e-8c21-5b0fa9d3e847',
  'test_reset_password: AssertionError',
  'Using --password via the CLI is insecure. Use --password-stdin.',
  'secret="k8s-prod/cloud-credentials"',
  'secret: sh.helm.release.v1.cert-manager.v12',
  'secret=prod/MyAppCredentials2',
  'imagePullSecret: regcred-7f9c8d6b5f',
  'CreationToken: 7f3e1c52-9ab4-4d6e-8c21-5b0fa9d3e847',
  'creation_token = "7f3e1c52-9ab4-4d6e-8c21-5b0fa9d3e847"',
  'ReservationToken: "7f3e1c52-9ab4-4d6e-8c21-5b0fa9d3e847"',
  `NextContinuationToken: ${generated(40)}`,
  '{Username:0xc000a1b2b0 Password:0xc000a1b2c0}',
  'Password:(*string)(0xc000a1b2c0), Token:<nil>',
  '{Username: Password: BearerTokenFile:/var/run/token}',
  'open /etc/passwd: read-only file system',
  'open /run/secrets/db-password: permission-denied',
  'reading password: x509: certificate signed by unknown authority',
  'cannot store the password: read-only file system',
  'failed to get token: InvalidIdentityTokenException: no provider',
  'Access denied for user root (using password: YES)',
  'password = var.db_password',
  'password = (sensitive value) -> (known after apply)',
  'password: expired -> retrying',
  'map[token:[] password:[]] request 7f3e1c52-9ab4-4d6e-8c21-5b0fa9d3e847',
  'secrets:[my-secret-name default-token-x7k2p]',
  'Secrets: []string{"regcred"}',
  'password: [FILTERED], Password=[PROTECTED], password:[redacted]',
  '{"password":["This field is required."]} map[password:[cannot stay blank]]',
  'cannot set password: [spec.users[0].name: Required value, spec.v1beta2: Forbidden]',
  'cannot read password: [Errno 13] /etc/app1',
  '"password": {"type": "string"}',
  '{Name:DB_PASSWORD Value: ValueFrom:&EnvVarSource{}}',
  '- Name: "DB_PASSWORD",\n- Value: "",\n+ Name: "REGION",\n+ Value: "us-east-1",',
  'authorization: AlwaysAllow',
  '--- FAIL: TestToken/password=empty_string (0.00s)',
  'main.go:5432:12:undefined:name and 2001:5432:abcd:ef01:2345:6789:abcd:ef01',
  '+ password = (sensitive value)',
  'password: ${{ secrets.DB_PASSWORD }}',
  '"password": "must not be empty"',
  '--- PASS: TestCreate2 (0.01s)',
  'PASS: test-base64.sh',
  'PWD=/home/runner/work GIT_ASKPASS=echo1234',
  'ubuntu ALL=(ALL) NOPASSWD:/usr/bin/true',
  'docker run -u 1000:1000 -p 8080:80 nginx && mkdir -p out/bin',
  'docker login registry.internal && mkdir -p out/bin',
  'curl -u "$USER:$PASSWORD" https://example.com',
  'https://x-access-token:${GITHUB_TOKEN}@github.com/a/b',
  'https://registry.internal:5000/v2/app@sha256:8f1c docker://alpine:3.18@sha256:8f1c',
  'npm_config_registry_for_this_project is set',
  `status code: 403, host id: ${generated(76)}`,
  `"integrity": "sha384-${generated(64)}"`,
  'https://github.com/kubernetes/kops/blob/8f1c0e0b1a6d4c7e9f2b3a5d8c7e6f1a2b3c4d5e/pkg/tokens/token.go#L12',
  'TestLifecycleMinimalWithAnExternalLoadBalancerAndPrivateTopology',
  'error reading secret: kube-system/cilium-ipsec-keys-v2',
  'the --password option, unlike --password --stdin, is insecure',
  '- name: OS_PASSWORD\n  valueFrom: { secretKeyRef: { name: openstack-2 } }',
  'server-password: GITHUB_TOKEN',
  'usage: login <user=NAME password=PASSWORD> [--password=PASSWORD] <password=WORD>',
  'http://registry:4873/left-pad@1.3.0 https://proxy:443/k8s.io/kops@v1.30.0.zip',
  'https://app:8080/users/me@example.com https://app:8080/?to=me@example.com',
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

test('base64 that was wrapped is hidden to its last line, and named', () => {
  const text = `config: |\n${btoa(KUBECONFIG).replaceAll(/.{1,76}/g, '  $&\n')}next: 1`;
  expect(redact(text)).toBe('config: |\n  [redacted]\n[redacted]\nnext: 1');
  expect(credentialKinds(text)).toEqual(['a kubeconfig']);
});

test('redacting twice changes nothing more, however credentials run together', () => {
  const filled = CREDENTIALS.map(([, template, secret]) => template.replace('%s', () => secret));
  const property = fc.property(
    fc.array(fc.constantFrom(...filled)),
    fc.constantFrom(' ', '\n', ', ', '\\n'),
    (parts, gap) => {
      const once = redact(parts.join(gap));
      expect(redact(once)).toBe(once);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('every text of nested data is redacted, and the rest is kept', () => {
  expect(redactAll({ jobs: [{ name: `push ${GITHUB_TOKEN}`, id: 7, step: null }] })).toEqual({
    jobs: [{ name: 'push [redacted]', id: 7, step: null }],
  });
});

test("a key's line is hidden where a path goes on from it", () => {
  expect(redact(`dump/${PEM_LINES[1]}/journal.log`)).not.toContain(PEM_LINES[1].slice(0, 12));
});
