import { type SafeText, writeRedacted } from '../redact/redact.js';

/** `1 line`, `3,157 lines` */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  // Loading a locale takes longer than rendering a comment.
  return `${count < 1000 ? count : count.toLocaleString('en-US')} ${count === 1 ? singular : plural}`;
}

export function duration(seconds: number): string {
  return seconds < 120 ? counted(Math.round(seconds), 'second') : counted(Math.round(seconds / 60), 'minute');
}

/** Redacts first, because what a cut leaves of a secret can no longer be recognised. */
export function shortened(text: string, length: number): SafeText {
  return writeRedacted(text, (safe) => {
    const characters = Array.from(safe);
    return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : safe;
  });
}

/** For a name whose start and end both tell it from its like. */
export function shortenedInside(text: string, length: number): SafeText {
  return writeRedacted(text, (safe) => {
    const characters = Array.from(safe);
    const start = Math.floor(length / 3);
    return characters.length > length
      ? characters.toSpliced(start, characters.length - length + 1, '…').join('')
      : safe;
  });
}

/** Control codes other than tab and line feed, line separators, and the marks that reverse the direction of text. */
const CONTROLS = /(?![\t\n])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export function withoutControls(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(CONTROLS, '\ufffd');
}
