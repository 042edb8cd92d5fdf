/** The home page: takes a paste, a file or a sample, hands it to the worker, and shows what comes back. */
import { byId } from './dom.js';
import type { Reply, Submission } from './messages.js';
import { centreLead, renderResult } from './result.js';

/** A text box that holds more than this makes the page slow, so a longer paste goes straight to the worker. */
const MAX_BOX_CHARACTERS = 200_000;

const form = byId('input', HTMLFormElement);
const box = byId('text', HTMLTextAreaElement);
const picker = byId('file', HTMLInputElement);
const subject = byId('subject', HTMLSelectElement);
const progress = byId('progress', HTMLProgressElement);
const panels = {
  working: byId('working', HTMLElement),
  problem: byId('problem', HTMLElement),
  result: byId('result', HTMLElement),
};

// Started at once, so that the page works on without a connection.
let worker = startWorker();
let current: File | null = null;

function startWorker(): Worker {
  const started = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
    if (started === worker) receive(data);
  });
  started.addEventListener('error', () => showProblem('The diagnosis could not start. Reload the page to try again.'));
  return started;
}

/** Only its end stops a worker in mid-file. */
function cancel(): void {
  if (!panels.working.hidden) {
    worker.terminate();
    worker = startWorker();
  }
  show(null);
}

function submit(file: File): void {
  cancel();
  current = file;
  progress.removeAttribute('value');
  byId('activity', HTMLElement).textContent = `Reading ${file.name}`;
  show('working');
  worker.postMessage({ file, subject: (subject.value || null) as Submission['subject'] } satisfies Submission);
}

function submitText(text: string): void {
  submit(new File([text], 'Pasted text'));
}

function submitFiles(files: File[]): void {
  const [file, another] = files;
  cancel();
  if (another) showProblem('This page reads one file at a time. The command line takes several.');
  if (!file || another) return;
  box.value = '';
  submit(file);
}

async function submitSample(path: string): Promise<void> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(response.statusText);
  box.value = await response.text();
  subject.value = '';
  submit(new File([box.value], path.replace(/.*\//, '')));
}

function receive(reply: Reply): void {
  if (reply.type === 'progress') progress.value = reply.share;
  else if (reply.type === 'problem') showProblem(reply.message);
  else {
    panels.result.replaceChildren(...renderResult(reply, current?.name ?? ''));
    show('result');
    centreLead(panels.result);
    panels.result.focus({ preventScroll: true });
    panels.result.scrollIntoView();
  }
}

function showProblem(message: string): void {
  panels.problem.textContent = message;
  show('problem');
}

function show(shown: keyof typeof panels | null): void {
  for (const [name, panel] of Object.entries(panels)) panel.hidden = name !== shown;
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  cancel();
  if (box.value.trim() !== '') submitText(box.value);
  else if (current) submit(current);
  else showProblem('Paste a log or an issue first, or choose a file.');
});
box.addEventListener('input', () => (current = null));
box.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
  if (key === 'Enter' && (ctrlKey || metaKey)) form.requestSubmit();
});
box.addEventListener('paste', (event) => {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  const replacesAll = box.selectionEnd - box.selectionStart === box.value.length;
  if (text === '' || (!replacesAll && text.length <= MAX_BOX_CHARACTERS)) return;
  event.preventDefault();
  box.value = text.length <= MAX_BOX_CHARACTERS ? text : '';
  submitText(text);
});
picker.addEventListener('change', () => {
  submitFiles([...(picker.files ?? [])]);
  // Or choosing the same file again would do nothing.
  picker.value = '';
});
subject.addEventListener('change', () => {
  if (current) submit(current);
});
byId('cancel', HTMLButtonElement).addEventListener('click', () => {
  cancel();
  box.focus();
});
for (const button of document.querySelectorAll<HTMLElement>('[data-sample]')) {
  button.addEventListener('click', () => {
    submitSample(button.dataset.sample ?? '').catch(() => showProblem('The sample could not be loaded.'));
  });
}

// On the whole page, since a file that misses the box would otherwise replace the page.
for (const type of ['dragover', 'dragleave', 'drop'] as const) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    form.classList.toggle('dropping', type === 'dragover');
    if (type === 'drop') submitFiles([...event.dataTransfer.files]);
  });
}
