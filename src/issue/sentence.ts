/** A sentence, divided at a place of interest. */
export interface Sentence {
  before: string;
  after: string;
}

const REACH = 200;
const SENTENCE_END = /(?<=[.!?;]) /;
const CLAUSE_END = /[,:(]|\b(?:but|so|after|since|because)\b/i;
/** "Has anyone solved this", with no question mark, but not "Was able to solve this". */
const QUESTION_OPENING =
  /^\W{0,4}(?:(?:hi|hello|so|and|but),? )?(?:(?:has|have|did|does|do|is|was|are|can|could|should|will|would) (?:any\w{0,4}|some\w{0,4}|you|I|we|there|this|that|it(?! by)|the|kops)|any(?:one|body)?|how)\b/i;
/** "we plan to", "did not", "if I", "the docs say", but not "does not work" */
const UNREAL =
  /\b(?:plan\w{0,4}|want\w{0,3}|intend\w{0,3}|prepar\w{1,3}|consider\w{0,3}|thinking|hop(?:e|ing)|(?:need|have|has|like|about|going) to [a-z]{2,12}|will|would|should|could|can|cannot|may|might|must|if|whether|once|until|before|without|instead|says?|suggest\w{0,3}|recommend\w{0,3}|some(?:one|body)|colleague)\b|(?:\bnot|\bnever|n't)\b(?! (?:work|help|fix|join|validat))|'(?:ll|d)\b/i;
/** "next month", "is planned", "not yet" */
const YET_TO_COME =
  /\b(?:next (?:week|month|quarter|year|step)|tomorrow|soon|later (?:this|today)|upcoming|planned|scheduled|postponed|on hold|yet(?=\W*$)|is next|not an option)\b/i;
/** Words between two marks or conjunctions. "1.30.4", "scale-up" and "up and running" stay whole. */
const CLAUSE =
  /(?<![\w'])(?!(?:and|so|but)\b)[\w@](?:(?![.,;:!?](?!\w)| (?:and(?! running)|so(?! much)|but|[-–—]) |[()[\]]).)*/gi;
const FILLER =
  /^(?:(?:yes|then|actually|I think|(?:seems|looks) like|(?:I )?(?:can )?confirm(?:ed)?(?: that)?) ){1,3}/i;

/** Each without the words that only lead into it. */
export function clausesIn(prose: string): { text: string; index: number }[] {
  return Array.from(prose.matchAll(CLAUSE), ({ 0: clause, index }) => {
    const start = FILLER.exec(clause)?.[0].length ?? 0;
    return { text: clause.slice(start).trimEnd(), index: index + start };
  });
}

export function sentenceAt(line: string, index: number): Sentence {
  const part = (start: number, end: number): string[] => line.slice(Math.max(start, 0), end).split(SENTENCE_END);
  return { before: part(index - REACH, index).at(-1) ?? '', after: part(index, index + REACH)[0] ?? '' };
}

export function isQuestion({ before, after }: Sentence): boolean {
  return after.trimEnd().endsWith('?') || QUESTION_OPENING.test(before + after);
}

/** False for what is only planned, asked about, supposed or denied. */
export function isToldAsFact(sentence: Sentence): boolean {
  const { before, after } = sentence;
  const clause = before.split(CLAUSE_END).at(-1) ?? '';
  return !isQuestion(sentence) && !UNREAL.test(clause) && !YET_TO_COME.test(before + after);
}
