import type { Entry, Message } from './entry.js';

/** What every scan needs to know of an entry. A log matches few entries, so only those are opened. */
export interface Listing {
  slug: string;
  recoveredBy: readonly string[];
  /** One for each message. Null where a message is a regular expression, which can have several or none. */
  anchors: readonly string[] | null;
  /** Gives the same object every time. */
  open(): Entry;
}

export function listingOf(entry: Entry): Listing {
  const { slug, recoveredBy, messages } = entry;
  const anchors = messages.some(({ regex }) => regex) ? null : messages.map(anchorOfFormat);
  return { slug, recoveredBy, anchors, open: () => entry };
}

export function anchorOfFormat({ anchor, text }: Message): string {
  return anchor ?? text;
}
