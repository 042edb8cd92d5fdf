import { describe, expect, test } from '@jest/globals';
import { bugReport, fenced } from '../../issue/threads.js';
import { diagnose, lead, NO_IMAGE, NO_ZONE, NOT_JOINED, REFUSED } from './diagnose.js';

const roles = (body, options) => diagnose(body, options).findings.map(({ slug, role }) => `${slug} ${role}`);
const klog = (message, level = 'W') => `${level}0101 10:00:00.000000 7 executor.go:139] ${message}`;
const PANIC = 'panic: runtime error: index out of range';

describe('the lead', () => {
  test('is a cause in the background rather than a symptom in the title', () => {
    const body = bugReport({ happened: NOT_JOINED, other: NO_IMAGE });
    expect(roles(body, { title: NOT_JOINED })).toEqual(['no-image cause', 'not-joined symptom']);
  });

  test('is a cause that follows a long time without trouble', () => {
    const other = `It ran well for months, and now it says:\n${fenced(NO_IMAGE)}`;
    expect(lead(bugReport({ happened: NOT_JOINED, other })).slug).toBe('no-image');
  });

  test('is the cause under "what happened" rather than one in the logs', () => {
    expect(lead(bugReport({ commands: NO_ZONE, happened: NO_IMAGE, logs: NO_ZONE })).slug).toBe('no-image');
  });

  test('is the cause that the title names', () => {
    expect(lead(fenced(NO_ZONE, NO_IMAGE), { title: 'kops could not find image' }).slug).toBe('no-image');
  });

  test('is the symptom that explains another', () => {
    expect(lead(bugReport({ happened: NOT_JOINED, logs: REFUSED })).slug).toBe('api-refused');
  });

  test('is a lasting cause rather than one that is normal for a while', () => {
    expect(lead(fenced('IAM instance profile not yet created', NO_IMAGE)).slug).toBe('no-image');
  });

  test('is a crash rather than the retries before it', () => {
    expect(lead(fenced(klog('IAM instance profile not yet created'), PANIC)).evidence.text).toBe(PANIC);
  });

  test('may be given in the title alone, or as the answer about the version', () => {
    expect(lead('See the title.', { title: NO_IMAGE }).slug).toBe('no-image');
    expect(lead(bugReport({ kops: `\`${REFUSED}\`` })).slug).toBe('api-refused');
  });

  test.each([
    'Cannot add a zone: An error occurred (ZoneLocked) when calling the AddZone operation: try later',
    'Could not create the route RouteRefused: no such gateway status code: 400',
  ])("may be a cloud's reply within the title: %s", (title) => {
    expect(lead('See the title.', { title }).evidence.text).toBe(title);
  });

  test('is the error under a line that only counts errors', () => {
    const reason = '* aws_vpc.a: InvalidShape.Malformed: Invalid encoding of the shape.';
    expect(lead(fenced('* aws_vpc.a: 1 error(s) occurred:', reason)).evidence.text).toContain('Invalid encoding');
  });

  test('counts its repetitions, and names the line of the post', () => {
    const { evidence, captures } = lead(`Validation says\n\n${fenced(NOT_JOINED, NOT_JOINED)}`, { title: NOT_JOINED });
    expect([evidence, captures]).toEqual([{ text: NOT_JOINED, line: 4, count: 2 }, { machine: 'i-0a1' }]);
  });

  test('quotes the error, not the sentence around it', () => {
    expect(lead(`I only get \`${NO_IMAGE}\` when I try.`).evidence.text).toBe(NO_IMAGE);
  });
});

describe('there is no lead', () => {
  test.each([
    ['in the expected behaviour', bugReport({ expected: `Something like\n${fenced(NO_IMAGE)}` })],
    [
      'in what kubectl says with no kubeconfig',
      bugReport({ kubernetes: 'The connection to localhost:8080 was refused' }),
    ],
    ['in the source code that prints it', fenced('return fmt.Errorf("could not find Image for %q", name)')],
    ['in a feature request', `/kind feature\n${fenced(NO_IMAGE)}`],
    ['in a sentence about errors', 'It finished with no errors, but I failed to find the file: where is it?'],
    ['in a manifest', fenced('kubelet:', '  failSwapOn: false', '  logLevel: error', '# must be set by hand')],
    ['in a harmless line', klog('unexpected type for object metadata: map')],
  ])('for an error %s', (_, body) => {
    expect(lead(body)).toBeUndefined();
  });

  test("for a bystander's error, also where the reporter quotes it", () => {
    const comments = [
      ['bob', NO_IMAGE],
      ['reporter', `> ${NO_IMAGE}\n\nWhere did you see that?`],
    ];
    expect(lead('It hangs.', { comments })).toBeUndefined();
  });

  test("for a title in the reporter's own words", () => {
    expect(lead('It hangs.', { title: 'Unable to create a cluster: it hangs' })).toBeUndefined();
  });
});

describe('an entry', () => {
  test.each([
    ['cloud', 'Failed to retrieve loadbalancers: gone', { cloud: 'AWS' }, { cloud: 'OpenStack' }],
    ['release', 'error: flag accessed but not defined: x', { kops: '1.20.0' }, { kops: '1.8.0' }],
  ])('is not used for another %s', (_, happened, other, own) => {
    expect(lead(bugReport({ happened, ...other })).slug).toBeNull();
    expect(lead(bugReport({ happened, ...own })).slug).not.toBeNull();
  });

  test('for one cloud shows the cloud', () => {
    expect(diagnose('Failed to retrieve loadbalancers: gone').facts.cloud).toBe('openstack');
  });

  test('may span the two lines of an SDK error', () => {
    const lines = ['error reading s3://state/config: send request failed', 'caused by: dial tcp: i/o timeout'];
    expect(lead(fenced(...lines))).toMatchObject({ slug: 'store-unreachable', evidence: { excerpt: lines } });
  });

  test("is found by the reporter's own name for it, unless they only guess", () => {
    expect(lead(`The record keeps the placeholder IP.\n${REFUSED}`).slug).toBe('placeholder');
    expect(lead(`It looks like the placeholder IP problem.\n${REFUSED}`).slug).toBe('api-refused');
  });
});

describe('an error that the catalog lacks', () => {
  const TASK = klog('error running task "Widget/a" (9m remaining to succeed): too many widgets');

  test.each([
    ['a failing task', fenced(klog('Tasks: 1 done / 9 total', 'I'), TASK), TASK],
    ['a bare wrapped error', 'I get\nerror reading widget: too many\nAny ideas?', 'error reading widget: too many'],
    ['a list item', '- Error: too many widgets', 'Error: too many widgets'],
    ['a quotation', 'It stops with `error reading widget: too many` for me.', 'error reading widget: too many'],
    ['a line with no error word', fenced('widget pool "a" does not exist'), 'widget pool "a" does not exist'],
  ])('leads as %s, with no advice', (_, body, text) => {
    expect(lead(body)).toMatchObject({ slug: null, role: 'cause', advice: null, evidence: { text } });
  });

  test('leads over a symptom where the reporter picked it out of a log', () => {
    const line = klog('failed to load widget: bad format', 'E');
    expect(lead(`${fenced(NOT_JOINED)}\nThe node logs\n${fenced(line)}`).evidence.text).toBe(line);
  });

  test('does not lead over a symptom as one line of a long log, or as its summary', () => {
    const log = [...Array(10).fill(klog('working', 'I')), klog('failed to load widget: bad format', 'E')];
    expect(lead(bugReport({ happened: NOT_JOINED, logs: fenced(...log) })).slug).toBe('not-joined');
    expect(roles(fenced(NOT_JOINED, 'Error: giving up on the machines'))).toEqual(['not-joined symptom']);
    expect(roles(fenced('Error: waiting for nodes: 1 error occurred:', NOT_JOINED))).toEqual(['not-joined symptom']);
  });

  test("keeps a panic's frames, also from a journal", () => {
    const stack = [PANIC, 'goroutine 1 [running]:', 'main.(*Loader).Build(0xc0)', '\tloader.go:39 +0x5b'];
    const lines = stack.map((line) => `nodeup[7]: ${line}`);
    expect(lead(fenced(...lines, 'systemd[1]: unit stopped')).evidence.excerpt).toEqual(lines);
  });
});

describe('an earlier error', () => {
  const withReply = (reply) => roles(NO_ZONE, { comments: [['reporter', `${reply}\n${fenced(NO_IMAGE)}`]] });

  test.each(['Thanks, that one is solved.', 'Now it works. I get another error', 'I got past it, but:'])(
    'has recovered after "%s" and a new error',
    (reply) => {
      expect(withReply(reply)).toEqual(['no-image cause', 'no-zone recovered']);
    },
  );

  test.each(['That has not solved it.', 'I fixed the name, same error. The log also has:', 'More output:'])(
    'still leads after "%s"',
    (reply) => {
      expect(withReply(reply)).toEqual(['no-zone cause', 'no-image cause']);
    },
  );

  test('has recovered where later output says so', () => {
    expect(roles(fenced(NOT_JOINED, 'Cluster validated.', REFUSED))).toEqual([
      'api-refused symptom',
      'not-joined recovered',
    ]);
  });

  test('of a task has recovered once all tasks are done, unless it is all that went wrong', () => {
    const run = [klog('error running task "a": could not find Image for "b"'), klog('Tasks: 9 done / 9 total', 'I')];
    expect(roles(fenced(...run, NOT_JOINED))).toEqual(['not-joined symptom', 'no-image recovered']);
    expect(roles(fenced(...run))).toEqual(['no-image cause']);
  });
});

test('output with no word of failure is the error where a sentence announces it as one', () => {
  const output = '```\nfound two pumps with one name\n```';
  expect(lead(`I get this error:\n${output}`)?.evidence.text).toBe('found two pumps with one name');
  expect(lead(`It prints:\n${output}`)).toBeUndefined();
});

test('a quotation with no word of failure is the error where its sentence calls it one', () => {
  const quotation = 'the sprocket is out of range';
  expect(lead(`We keep getting \`${quotation}\` errors.`).evidence.text).toBe(quotation);
  expect(lead(`The page is called \`${quotation}\`.`)).toBeUndefined();
});

test('a message after a file and a line is no line of a stack', () => {
  const message = 'main.go:33: could not open the sprocket: permission denied';
  expect(lead(fenced(message)).evidence.text).toBe(message);
});
