import { diagnoseIssue } from '../diagnose/issue.js';
import { withManifestCheck } from '../diagnose/issue/manifests.js';
import { parseIssueFile } from '../issue/file.js';
import { messageOf } from '../report/input-error.js';
import { displayName, readTextFile } from '../text/read-file.js';
import { type Options, soleOperand } from './options.js';
import { printProblem } from './output.js';
import { present } from './present.js';
import { readTracer, settingsFromFlags } from './settings.js';

const WEB_ADDRESS = /^https?:\/\//;

export async function issueCommand(options: Options): Promise<void> {
  const input = soleOperand(options, 'a file, "-" or an address on GitHub');
  if (WEB_ADDRESS.test(input)) return (await import('./preview.js')).previewIssue(input, options);

  const { config, catalog } = await settingsFromFlags(options);
  const thread = parseIssueFile(await readTextFile(input), displayName(input));
  const found = diagnoseIssue(thread, catalog, config);
  const tracer = await readTracer(options, config);
  const checked = await (tracer &&
    withManifestCheck(found, thread, config, tracer).catch((error: unknown) => {
      printProblem(`the manifest was not checked: ${messageOf(error)}`);
      return null;
    }));
  await present(checked ?? found, config, options);
}
