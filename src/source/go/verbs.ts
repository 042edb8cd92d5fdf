/** `%s`, `%-10d`, `%[1]q`, `%.*f` or `%%`. */
const VERB = /%[-+#\d.*[\]]{0,12}([a-zA-Z%])/;

/** A format is `literals[0] holes[0] literals[1] ... literals[n]`; any literal may be empty. */
export function parseFormat(format: string): { literals: string[]; holes: string[] } {
  const literals: string[] = [];
  const holes: string[] = [];
  let literal = '';
  for (const [position, piece] of format.split(VERB).entries()) {
    if (position % 2 === 0 || piece === '%') {
      literal += piece;
    } else {
      literals.push(literal);
      holes.push(piece === 'q' ? 'quoted' : piece === 'd' ? 'number' : 'rest');
      literal = '';
    }
  }
  return { literals: [...literals, literal], holes };
}
