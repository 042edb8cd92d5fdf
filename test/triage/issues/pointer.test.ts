import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { memoIn } from '../../../src/plan/issues/memo.js';
import { hasMarker } from '../../../src/plan/marker.js';
import { toIssueRequest } from '../../../src/triage/issue-event.js';
import { ACTIONS_BOT, commentEvent } from '../../../stand-in/index.js';
import { commentOn, fenced, FLUX, NEEDS_INFORMATION, reportOf, useScene, VAGUE, WARP } from './scene.js';

const scene = useScene();
const pointersOn = (issue) => issue.botComments.filter(({ body }) => hasMarker('pointer', body));

async function afterReply(text, issue?) {
  issue ??= await scene.triaged(VAGUE);
  issue.comment('reporter', text);
  await scene.triage(issue);
  return issue;
}

describe('a reply that reveals the cause', () => {
  test('gets a short reply that links to the updated comment', async () => {
    const [main, pointer, ...more] = (await afterReply(fenced(FLUX))).botComments;
    expect(main.body).toContain('The flux capacitor is drained');
    expect(pointer.body).toContain(`#issuecomment-${main.id})`);
    expect([hasMarker('issue', pointer.body), more]).toEqual([false, []]);
  });

  test.each([`SSH works now. Here is the log:\n${fenced(FLUX)}`, `${fenced(FLUX)}\nSorry, fixed the formatting.`])(
    'gets one beside good news about something else (%#)',
    async (text) => {
      expect(pointersOn(await afterReply(text))).toHaveLength(1);
    },
  );

  test('gets one however often and however concurrently the event arrives', async () => {
    const issue = await scene.triaged(VAGUE);
    issue.comment('reporter', fenced(FLUX));
    await Promise.all([scene.triage(issue), scene.triage(issue), scene.triage(issue)]);
    await scene.triage(issue);
    expect([pointersOn(issue).length, scene.github.writes]).toEqual([1, []]);
  });

  test.each([
    [/^POST .*comments$/, '502'],
    [/^POST .*comments$/, '502-after'],
    [/^PATCH .*comments/, '502'],
  ] as const)('gets one when %s meets a %s', async (call, fault) => {
    const issue = await scene.triaged(VAGUE);
    issue.comment('reporter', fenced(FLUX));
    scene.github.faults.inject(call, fault);
    await expect(scene.triage(issue)).rejects.toThrow();
    await scene.triage(issue);
    expect(pointersOn(issue)).toHaveLength(1);
    expect(issue.botComments[0].body).toContain('The flux capacitor is drained');
  });

  test('gets no second one, even after the first was deleted, and that mutes nothing', async () => {
    const issue = await afterReply(fenced(FLUX));
    const [pointer] = pointersOn(issue);
    issue.deleteComment(pointer);
    const { name, payload } = commentEvent(scene.repository, issue, pointer, 'deleted', 'maintainer');
    expect(toIssueRequest(name, payload)).toBeNull();
    await afterReply(`That is fixed. Now I get:\n${fenced(WARP)}`, issue);
    expect(pointersOn(issue)).toEqual([]);
    expect(commentOn(issue)).toContain('The warp coil is misaligned');
  });

  test('gets none where the switch is off', async () => {
    scene.configure('issues: {replyWithCause: false}');
    const issue = await afterReply(fenced(FLUX));
    expect(issue.botComments.map(({ body }) => body)).toEqual([expect.stringContaining('The flux capacitor')]);
  });
});

describe('no short reply follows', () => {
  test.each([
    ['details without a cause', 'It is kops version 1.30.1.'],
    ['a stock error', fenced('Error: something gnawed through the cable again')],
    ['a cause that the reporter has mended', `${fenced(FLUX)}\nI fitted a new one and that solved it.`],
  ])('%s', async (_, text) => {
    expect(pointersOn(await afterReply(text))).toEqual([]);
  });

  test('a reply to a comment that had the cause already', async () => {
    expect(pointersOn(await afterReply(fenced(FLUX), await scene.triaged(reportOf(FLUX))))).toEqual([]);
  });

  test('the return of a cause that was called solved', async () => {
    const issue = await afterReply('Solved, thanks', await scene.triaged(reportOf(FLUX)));
    await afterReply('Thanks again.', issue);
    await afterReply('Spoke too soon, it is back.', issue);
    expect([pointersOn(issue), commentOn(issue).includes('solved')]).toEqual([[], false]);
  });

  test('the return of a cause that the reporter had found and mended', async () => {
    const issue = await afterReply(
      `${fenced(FLUX)}\nI fitted a new one and that solved it.`,
      await scene.triaged(reportOf(WARP)),
    );
    expect(pointersOn(await afterReply('It is back.', issue))).toEqual([]);
  });

  test('an edit of the issue', async () => {
    const issue = await scene.triaged(VAGUE);
    issue.edit({ body: reportOf(FLUX) });
    await scene.triage(issue);
    expect(issue.botComments.map(({ body }) => body)).toEqual([expect.stringContaining('The flux capacitor')]);
  });
});

describe('a comment that release 0.1.0 wrote', () => {
  const written = JSON.parse(readFileSync('test/triage/issues/written-by-93f3a12.json', 'utf8'));

  function restore({ title, body, labels, comment }) {
    const issue = scene.open(body, { title });
    for (const label of labels) issue.label(label, ACTIONS_BOT);
    issue.comment(ACTIONS_BOT, comment);
    return issue;
  }

  test.each(['asking', 'answered'])('opens whole when %s', (name) => {
    const { comment } = written[name];
    const stored = JSON.parse(Buffer.from(comment.split(' ')[2], 'base64').toString());
    expect(memoIn({ body: comment } as never)).toEqual(stored);
  });

  test('is edited in place and pointed to when a reply reveals the cause', async () => {
    const issue = await afterReply(reportOf(FLUX), restore(written.asking));
    expect(issue.botComments.map(({ body }) => hasMarker('issue', body))).toEqual([true, false]);
    expect(issue.labels).not.toContain(NEEDS_INFORMATION);
  });

  test('is not pointed to for the cause that it gave itself', async () => {
    expect(pointersOn(await afterReply('I will look into it.', restore(written.answered)))).toEqual([]);
  });
});

describe("another person's error", () => {
  const SYMPTOM = 'Error: the time circuits stay dark';
  const withSymptom = () => {
    const entry = { slug: 'dark', errorMessage: 'the time circuits stay dark', documentation: 'No power.' };
    const symptom = { ...entry, role: 'symptom', symptomOf: ['flux-drained'] };
    scene.repository.setFile('.github/kops-triage/dark.yaml', JSON.stringify([symptom]));
    return scene.triaged(reportOf(SYMPTOM));
  };

  test('is offered as theirs, by an edit alone, once it explains the symptom', async () => {
    const issue = await withSymptom();
    const post = issue.comment('bystander', `Same here:\n${fenced(FLUX)}`);
    const { name, payload } = commentEvent(scene.repository, issue, post);
    await scene.triage(issue, toIssueRequest(name, payload));
    expect(commentOn(issue)).toMatch(/another person's comment: The flux capacitor[^]*`bystander` posted/);
    expect([pointersOn(issue), issue.labels.includes('area/nodeup')]).toEqual([[], false]);
  });

  test('causes no write where it explains nothing', async () => {
    const issue = await withSymptom();
    issue.comment('bystander', fenced(WARP));
    await scene.triage(issue);
    expect(scene.github.writes).toEqual([]);
  });
});
