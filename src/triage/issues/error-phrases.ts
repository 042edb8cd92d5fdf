/** What differs between two reports of one error: `"nodes-a"`, `i-0abc12`, `api.example.com`, `/var/lib`, `[redacted]`. */
const QUOTED_VALUE = /"[^"]{0,200}"|\[[^\]]{0,200}\]/g;
/** `found:`, `couldn't` or `KOPS_STATE_STORE`, with the punctuation around it. */
const PLAIN_WORD = /^[("']*([A-Za-z][A-Za-z_]*(?:'[a-z]+)?)[)"'.,:;!?]*$/;

/** Stands in for a value. No word that holds it is plain. */
export const VALUE = '0';

/** The words of errors that any program prints for any reason. */
const STOCK_WORDS = new Set(
  `a access an and at been by can cannot canceled code command condition connect connection context could deadline denied
  dial did directory does eof err error errors exceeded exist exit exited failed failure fatal file for found from get got
  has host in internal invalid is no not of on or out peer permission please post process refused request reset retry
  running server status such tcp the timed timeout to unable unexpected unknown waiting was when while will with`.split(
    /\s+/,
  ),
);

const MIN_TELLING_WORDS = 3;

/** GitHub takes 256 characters in a query. */
const MAX_PHRASES = 3;
const MAX_PHRASE_LENGTH = 80;

/** The runs of plain words between the values in a message, in lower case. */
export function plainPhrases(message: string): string[] {
  const words = message.replaceAll(QUOTED_VALUE, ` ${VALUE} `).match(/\S+/g) ?? [];
  const marked = words.map((word) => PLAIN_WORD.exec(word)?.[1]?.toLowerCase() ?? '|');
  return marked
    .join(' ')
    .split('|')
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

/** Whether two issues that hold these phrases are likely to be about the same thing. */
export function areSpecific(phrases: readonly string[]): boolean {
  const telling = phrases.flatMap((phrase) => phrase.split(' ')).filter((word) => !STOCK_WORDS.has(word));
  return new Set(telling).size >= MIN_TELLING_WORDS;
}

/** The longest phrases, cut between words to fit a query. */
export function searchTerms(phrases: readonly string[]): string[] {
  return phrases
    .toSorted((a, b) => b.length - a.length)
    .slice(0, MAX_PHRASES)
    .map((phrase) => phrase.slice(0, Math.max(0, `${phrase} `.lastIndexOf(' ', MAX_PHRASE_LENGTH))))
    .filter(Boolean);
}
