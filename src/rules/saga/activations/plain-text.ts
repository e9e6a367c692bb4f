const ENTITIES = new Map(
  Object.entries({
    amp: "&",
    lt: "<",
    gt: ">",
    quot: '"',
    apos: "'",
    nbsp: " ",
    ndash: "–",
    mdash: "—",
    lsquo: "‘",
    rsquo: "’",
    ldquo: "“",
    rdquo: "”",
    times: "×",
  }),
);
const LAST_CODE_POINT = 0x10ffff;

/** The words of a description, without its markup and without what Foundry keeps secret. */
export function paragraphsOf(html: string): string[] {
  return html
    .replace(/<section\b[^<>]*\bsecret\b[^<>]*>.*?(<\/section>|$)/gis, "<br>")
    .replace(/<(script|style)\b.*?(<\/\1>|$)/gis, "")
    .split(/<\/?(?:p|div|li|tr|h\d|br|hr|blockquote)\b[^<>]*>/i)
    .map((part) =>
      part
        .replace(/<\/t[dh]>/gi, " ")
        .replace(/<\/?[a-z!][^<>]*>/gi, "")
        .replace(/@\w+\[[^[\]]*\]\{([^{}]*)\}/g, "$1")
        .replace(/&(#?\w+);/g, (written, name: string) => decoded(name) ?? written)
        .replace(/\s+/g, " ")
        .trim(),
    )
    .filter((part) => part !== "");
}

function decoded(name: string): string | undefined {
  if (!name.startsWith("#")) return ENTITIES.get(name);
  const code = Number(`0${name.slice(1)}`);
  return code > 0 && code <= LAST_CODE_POINT ? String.fromCodePoint(code) : undefined;
}
