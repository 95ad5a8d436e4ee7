// Stands in for src/format/color-names.ts in the elements' build: a browser has the list already.

/** What else it takes for a colour: the system's colours, and the keywords of every property. */
const NOT_NAMED =
  /[^a-z]|text|active|button|canvas|caption|field|light$|mark|menu|window|three|scroll|back|accent|selected|^app|^in[hi]|unset|revert/;

export const isColorName = (name) => !NOT_NAMED.test(name) && CSS.supports("color", name);
