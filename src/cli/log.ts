import { diagnoseIncident } from '../diagnose/incident.js';
import { prowGateway } from '../download/prow.js';
import { pathsSource } from '../incident/local.js';
import { parseProwAddress } from '../incident/prow-job.js';
import type { Progress } from '../incident/reader.js';
import type { RunSource } from '../incident/source.js';
import { InputError } from '../report/input-error.js';
import { type Options, usageError } from './options.js';
import { present } from './present.js';
import { settingsFromFlags } from './settings.js';

/** `https://...` or `gs://...` */
const ADDRESS = /^(?:https?|gs):\/\//;
/** `https://prow.k8s.io/view/gs/...` or `gs://...` */
const IN_STORAGE = /\/view\/gc?s\/|^gs:/;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

export async function logCommand(options: Options): Promise<void> {
  const { operands } = options;
  const address = operands.find((operand) => ADDRESS.test(operand));
  if (operands.length === 0) throw usageError('log needs a file, a folder, "-", or the address of a run');
  if (address && operands.length > 1)
    throw usageError(`log takes an address alone, but got ${operands.length} operands`);
  if (address && !IN_STORAGE.test(address)) return (await import('./preview.js')).previewRun(address, options);

  const source = address ? prowSource(address) : pathsSource(operands);
  const { config, catalog } = await settingsFromFlags(options);
  const name = operands.length > 1 ? 'the files named' : operands[0];
  const { onProgress, clear } = progressLine(process.stderr);
  await present(await diagnoseIncident(source, catalog, { name, onProgress }).finally(clear), config, options);
}

function prowSource(url: string): RunSource {
  const address = parseProwAddress(url);
  if (address) return prowGateway().files(address);
  throw new InputError(`${url}: not the address of a Prow job, such as https://prow.k8s.io/view/gs/BUCKET/logs/JOB/ID`);
}

/** One line that is redrawn, and gone at the end. Only a terminal gets it. */
export function progressLine(stream: { isTTY?: boolean; write(text: string): unknown }): {
  onProgress: (progress: Progress) => void;
  clear: () => void;
} {
  let drawnAt: number | undefined;
  return {
    onProgress({ files, totalFiles, bytes }) {
      if (!stream.isTTY || performance.now() - (drawnAt ?? -Infinity) < REDRAW_MS) return;
      drawnAt = performance.now();
      const done = totalFiles === null ? `Found ${files} files` : `Read ${files}/${totalFiles} files`;
      stream.write(`${CLEAR_LINE}${done}, ${Math.round(bytes / 2 ** 20)} MiB`);
    },
    clear() {
      if (drawnAt !== undefined) stream.write(CLEAR_LINE);
    },
  };
}
