import type { Account } from './account.js';
import type { Line } from './line.js';
import { isProse } from './output.js';

const ASKS_FOR = {
  kops: /kops\W{0,3}version|version of\W{1,3}kops|wh(?:at|ich) (?:version|release|kops)\b(?! of| command)|^\W{0,4}versions?\?/im,
  kubernetes: /(?:kubernetes|k8s|kubectl)\W{0,3}version|(?:version|release) of (?:kubernetes|k8s)/i,
};
/** "1.30.1", "1.30.1, 1.29.6, AWS", "I'm on 1.30.1", "Both 1.30.1" */
const OPENS_WITH_VERSION = /^\W{0,4}(?:(?:sorry|it|is|s|I|m|am|we|re|are|on|run|both|version)\W{1,3}){0,4}v?1\.\d/i;
const MAX_REPLY_LENGTH = 80;

/**
 * The short lines with which the reporter answers a question for this version. Our own question is edited away once it
 * is answered, so its text proves nothing: a reply that no person asked for counts if it opens with a version.
 */
export function versionReplies({ lines, peoplesPrompts }: Account, owner: keyof typeof ASKS_FOR): Line[] {
  return lines.filter((line) => {
    if (line.post === 0 || line.text.length > MAX_REPLY_LENGTH) return false;
    const prompt = peoplesPrompts[line.post] ?? '';
    const opensWithVersion = OPENS_WITH_VERSION.test(line.text);
    if (!prompt.includes('?') && !ASKS_FOR[owner].test(prompt)) return owner === 'kops' && opensWithVersion;
    const isAsked = ASKS_FOR[owner].test(prompt) && (owner === 'kops' || !ASKS_FOR.kops.test(prompt));
    return isAsked && (opensWithVersion || isProse(line) || /^\W{0,4}version\b/i.test(line.text));
  });
}
