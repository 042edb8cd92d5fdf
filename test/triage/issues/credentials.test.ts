import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { commentOn, fenced, FLUX, reportOf, useScene, VAGUE } from './scene.js';

const scene = useScene();
const TOKEN = ['ghp', 'Zq8Lw3Nv7Rt1Ky5Hb9Xc2Md6Fg4Js0PaUe7T'].join('_');

describe('the warning to rotate', () => {
  test.each([
    ['in smart quotes', `aws_secret_access_key = “${'q7Lw3Nv7Rt1Ky5Hb9Xc2'.repeat(2)}”`],
    ['in colour codes', `\x1b[1m${TOKEN}\x1b[0m`],
  ])('is given for a key %s', async (_, pasted) => {
    expect(commentOn(await scene.triaged(`${reportOf(FLUX)}\n\n${pasted}`))).toContain('Rotate it now');
  });

  test('is all that is said once a maintainer has replied, and goes when the credential does', async () => {
    const issue = scene.open(reportOf(FLUX));
    issue.comment('maintainer', 'Which token do you use?');
    issue.comment('reporter', `This one: ${TOKEN}`);
    await scene.triage(issue);
    issue.comment('reporter', 'Any news?');
    await scene.triage(issue);
    expect(commentOn(issue)).toContain('Rotate it now');
    expect(commentOn(issue)).not.toContain('capacitor');

    const other = scene.open(`${reportOf(FLUX)}\n\n${TOKEN}`);
    other.comment('maintainer', 'Looking.');
    expect((await scene.triage(other)).status).toBe('commented');
    other.edit({ body: reportOf(FLUX) });
    expect((await scene.triage(other)).status).toBe('withdrawn');
  });

  test('becomes the whole triage when a maintainer asks for it', async () => {
    const issue = scene.open(`${reportOf(FLUX)}\n\n${TOKEN}`);
    issue.comment('maintainer', 'Looking.');
    await scene.triage(issue);
    issue.comment('maintainer', '/kops-triage recheck');
    await scene.triage(issue);
    expect(commentOn(issue)).toMatch(/Rotate it now[^]*capacitor/);
  });
});

describe('a secret is in no comment, marker or report', () => {
  async function published(body, seed = {}) {
    const issue = scene.open(body, seed);
    const outcome = await scene.triage(issue);
    const marker = Buffer.from(commentOn(issue).split(' ')[2], 'base64');
    return `${JSON.stringify(outcome)} ${commentOn(issue)} ${marker}`;
  }

  test('when a placeholder captures it for a follow-up question', async () => {
    const entry = {
      slug: 'login',
      errorMessage: 'the gate refused the pass %s today',
      captures: ['pass'],
      documentation: 'No.',
      solutions: ['Renew {pass}.'],
      ask: [{ text: 'who issued {pass}' }],
    };
    scene.repository.setFile('.github/kops-triage/login.yaml', JSON.stringify(entry));
    const text = await published(reportOf(`Error: the gate refused the pass ${TOKEN} today`));
    expect(text).toContain('who issued');
    expect(text).not.toContain(TOKEN.slice(4, 12));
  });

  test('wherever it stands in the title or the error, even across a cut', async () => {
    const property = fc.asyncProperty(
      fc.nat(130),
      fc.constantFrom(FLUX, 'Error: cannot open the hatch', VAGUE),
      async (words, error) => {
        const line = `${error} ${'and '.repeat(words)}${TOKEN} failed`;
        expect(await published(fenced(line), { title: line.slice(-250) })).not.toContain(TOKEN.slice(4, 12));
      },
    );
    await fc.assert(property, { seed: 11, numRuns: 20 });
  });
});
