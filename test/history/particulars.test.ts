import { expect, test } from '@jest/globals';
import { attribute, failing, onBase, onPull, PASS, repository } from '../triage/history/scene.js';
import { commentOn, triage } from '../triage/runs/scene.js';

const terraform = (head: string, file: string, why: string, line = 3) => [
  '╷',
  `│ Error: ${head}`,
  '│ ',
  `│   on ${file} line ${line}, in resource "aws_vpc" "main":`,
  `│   ${line}:   size = 1`,
  '│ ',
  `│ ${why}`,
  '╵',
];
const argument = (name: string, file = 'main.tf', line?: number) =>
  terraform('Unsupported argument', file, `An argument named "${name}" is not expected here.`, line);
const variable = (name: string) =>
  terraform(
    'Reference to undeclared input variable',
    'main.tf',
    `An input variable with the name "${name}" has not been declared.`,
  );
const unknownBox = (file: string) => terraform('Invalid for_each argument', file, 'The value is a tuple.');
const helm = (template: string, key = 'tag') => [
  `Error: template: app/templates/${template}:4:8: executing "app" at <.Values.a.${key}>: nil pointer evaluating interface {}.${key}`,
];
const goTest = (lines: string[], folder = 'pkg/aws') => [
  '--- FAIL: TestPlan (0.01s)',
  ...lines,
  'FAIL',
  `FAIL\texample.com/${folder}\t0.1s`,
];
const wrongPlan = (folder: string) => goTest(['    plan_test.go:9: expected an error, got nil'], folder);
const gotestsum = (folder: string) => [`=== FAIL: ${folder} TestPlan (0.01s)`, '    plan_test.go:9: want 1, got 2'];
const diff = (...lines: string[]) =>
  goTest([
    '    plan_test.go:31: Plan() mismatch (-want +got):',
    ...['  Spec{', '- \tZone: "a",', '+ \tZone: "b",', ...lines, '  }'].map((line) => `        ${line}`),
  ]);
const ENCRYPT = ['- \tEncrypt: true,', '+ \tEncrypt: false,'];
const UNCHANGED = Array.from({ length: 50 }, (_, index) => `  \tField${index}: 1,`);
const python = (file: string, name: string, line = 3) => [
  'Traceback (most recent call last):',
  `  File "${file}", line ${line}, in ${name}`,
  '    spec.get("a")',
  "AttributeError: 'NoneType' object has no attribute 'get'",
];
const jest = (file: string) => [
  '  ● cart › sums',
  '',
  "    TypeError: Cannot read properties of undefined (reading 'id')",
  '',
  `      at sum (${file}:3:9)`,
];
const pod = (name: string, state = 'is not ready (app)') =>
  `Pod\tkube-system/${name}-5d78c9869d-xkqpz\tsystem-cluster-critical pod "${name}-5d78c9869d-xkqpz" ${state}`;
const validation = (...pods: string[]) => [
  'VALIDATION ERRORS',
  ...pods,
  'Error: validation failed: wait time exceeded during validation',
];
const noAddress = (task: string, zone: string) => [
  `Error: error running tasks: deadline exceeded executing task ${task}. Example error: error creating ElasticIP in ${zone}: api error AddressLimitExceeded: The maximum number of addresses has been reached.`,
];
const gomega = (zone: string) => [
  ...['• [FAILED] [0.004 seconds]', 'Cluster [It] has a zone', '/x/a_test.go:52', '', '  [FAILED] Expected'],
  ...['      <v1.Spec>: {', `          Zone: "${zone}",`, '      }', '  to equal'],
  ...['      <v1.Spec>: {', '          Zone: "a",', '      }', '  In [It] at: /x/a_test.go:71', '-'.repeat(30)],
];
const classOf = async (lines: string[]) => (await attribute(onPull(failing(...lines)))).classification;

async function commentFor(lines: string[]) {
  await triage(onPull(failing(...lines)));
  return commentOn(repository.pulls[0]);
}

test.each([
  ['another argument', argument('foo'), argument('bar')],
  ['the same argument in another file', argument('foo'), argument('foo', 'rds.tf')],
  ['one more argument after it', argument('foo'), [...argument('foo'), ...argument('bar')]],
  ['one more argument before it', argument('foo'), [...argument('bar'), ...argument('foo')]],
  ['the same argument once more', argument('foo'), [...argument('foo', 'rds.tf'), ...argument('foo')]],
  ['another variable', variable('zone'), variable('region')],
  ["another file under Terraform's head that no entry knows", unknownBox('main.tf'), unknownBox('rds.tf')],
  ['one more file under that head', unknownBox('main.tf'), [...unknownBox('rds.tf'), ...unknownBox('main.tf')]],
  ['another template', helm('deployment.yaml'), helm('ingress.yaml')],
  ['another value in one template', helm('ingress.yaml'), helm('ingress.yaml', 'host')],
  ["other words beside an entry's", ['Error: repo bitnami not found'], ['Error: repo jetstack not found']],
  ['the same test in one more package', wrongPlan('pkg/aws'), [...wrongPlan('pkg/aws'), ...wrongPlan('pkg/gce')]],
  ['the same under gotestsum', gotestsum('pkg/aws'), [...gotestsum('pkg/aws'), ...gotestsum('pkg/gce')]],
  ['the same in one more version', wrongPlan('apis/v2'), [...wrongPlan('apis/v1'), ...wrongPlan('apis/v2')]],
  ['one more field in a diff', diff(), diff(...ENCRYPT)],
  ['one more field far down a diff', diff(...UNCHANGED), diff(...UNCHANGED, ...ENCRYPT)],
  ['the same change to one more item', diff(...ENCRYPT), diff(...ENCRYPT, ...ENCRYPT)],
  [
    'one more assertion before the last',
    goTest(['    a_test.go:9: b: want 1, got 2']),
    goTest(['    a_test.go:9: a: want 3, got 4', '    a_test.go:9: b: want 1, got 2']),
  ],
  ["another field in Gomega's dump", gomega('b'), gomega('c')],
  ['an exception in another file', python('/x/gen.py', 'load'), python('/x/mine.py', 'load')],
  ['an exception in another function', python('/x/gen.py', 'load'), python('/x/gen.py', 'render')],
  ["a test's exception in another file", jest('src/cart.js'), jest('src/price.js')],
  [
    'a pending pod beside one that is not ready',
    validation(pod('coredns')),
    validation(pod('cilium', 'is pending'), pod('coredns')),
  ],
  ['one pod of the many that failed', validation(pod('cilium'), pod('coredns')), validation(pod('coredns'))],
])('neither a broken base nor a flake excuses %s', async (_, base, pull) => {
  const run = onBase(failing(...base));
  expect([await classOf(base), await classOf(pull)]).toEqual(['broken-on-base', 'new']);
  run.rerun({ jobs: [PASS] });
  expect(await classOf(pull)).toBe('new');
});

const ADDED = Array.from({ length: 200 }, (_, index) => `+example.com/module${index} v1.0.0`);
const LONG_DIFF = ['diff --git a/a.txt b/a.txt', '--- a/a.txt', '+++ b/a.txt', '@@ -1,0 +1,201 @@', ...ADDED];

test.each([
  ['unknown', 'opens alike', failing(...LONG_DIFF)],
  ['new', 'passes', PASS],
  ['new', 'fails in another way', failing('Error: the sprocket refused to turn')],
])('a diff that is too long to read whole is %s where the base %s', async (expected, _, base) => {
  onBase(base);
  expect(await classOf([...LONG_DIFF, '+example.com/mine v9.0.0'])).toBe(expected);
});

test('an error that only moved within its file is still that of the base', async () => {
  onBase(failing(...argument('foo')));
  expect(await classOf(argument('foo', 'main.tf', 120))).toBe('broken-on-base');
});

test.each([
  ["go-cmp's spaces", diff(...ENCRYPT), diff(...ENCRYPT).map((line) => line.replace(/([-+ ]) \t/, '$1\u00a0\t'))],
  [
    'ids and times in a diff',
    diff('+ \tUID: "123e4567-e89b-12d3-a456-426614174000",', '+ \tAt: s"2026-03-01 10:00:01.5 +0000 UTC m=+0.0012",'),
    diff('+ \tUID: "00000000-aaaa-bbbb-cccc-ddddeeeeffff",', '+ \tAt: s"2026-03-04 11:20:00.1 +0000 UTC m=+1.31",'),
  ],
  [
    'what a test logs on the way',
    goTest(['    a_test.go:5: seed 17', '    a_test.go:9: want 1, got 2']),
    goTest(['    a_test.go:5: seed 4', '    a_test.go:7: not ready, retrying', '    a_test.go:9: want 1, got 2']),
  ],
  [
    'the task and zone that a run draws',
    noAddress('ElasticIP/a', 'us-east-1a'),
    noAddress('ElasticIP/b', 'eu-west-2c'),
  ],
  ['a line and a checkout', python('/home/a/w/app/src/gen.py', 'load'), python('/srv/b/app/src/gen.py', 'load', 70)],
])('a flake is known again in spite of %s', async (_, base, pull) => {
  onBase(failing(...base), PASS);
  expect(await classOf(pull)).toBe('flaky');
});

test('the comment quotes the pod that fails only here', async () => {
  onBase(failing(...validation(pod('coredns'))));
  expect(await commentFor(validation(pod('cilium-operator'), pod('coredns')))).toMatch(
    /but not with `Pod kube-system\/cilium-operator-\S+ system-cluster-critical pod/,
  );
});

test.each([
  ['is not ready (app)', 'is not ready', /Also `coredns-/],
  ['is pending', 'is stuck in Pending', /Other errors[^]*is not ready/],
])('the evidence and the advice are for the added pod, which %s', async (state, title, oldPod) => {
  onBase(failing(...validation(pod('coredns'))));
  const comment = await commentFor(validation(pod('cilium', state), pod('coredns')));
  expect(comment).toMatch(
    new RegExp(`^\\*\\*A critical system pod ${title}.*\n\n\`\`\`text\nPod\tkube-system/cilium-`),
  );
  expect(comment).toMatch(/On \[line 5\]\(http/);
  expect(comment.slice(comment.indexOf('To try'))).not.toContain('coredns');
  expect(comment).toMatch(oldPod);
});

test("the comment quotes the line that the base's diff lacks", async () => {
  onBase(failing(...diff()));
  expect(await commentFor(diff(...ENCRYPT))).toContain('but not with `- Encrypt: true,`');
});

test('the comment tells tests of one name and file apart', async () => {
  onBase(failing(...wrongPlan('pkg/aws')));
  expect(await commentFor([...wrongPlan('pkg/aws'), ...wrongPlan('pkg/gce')])).toMatch(
    /· new: [^]*At `pkg\/gce\/plan_test.go:9`[^]*\| broken on base: .*`pkg\/aws\/plan_test.go:9`/,
  );
});

test.each([
  ['arguments', argument('foo'), argument('bar')],
  ['variables', variable('zone'), variable('region')],
  ['templates', helm('deployment.yaml'), helm('ingress.yaml')],
])('two %s have a tracking issue each', async (_, one, other) => {
  repository.setFile('.github/kops-triage.yml', 'runs: { trackingIssues: true }');
  for (const lines of [one, other, one]) await triage(onBase(failing(...lines)));
  expect(repository.issues).toHaveLength(2);
});
