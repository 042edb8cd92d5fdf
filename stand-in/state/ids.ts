let lastId = 1000;

/** Ids rise with time and are never shared between kinds of object, so a mixed-up id finds nothing. */
export function nextId(): number {
  return ++lastId;
}
