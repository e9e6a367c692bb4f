/** Hides the entries that lack any of the words, in whatever case or order they are typed. */
export function showMatches(root: HTMLElement, search: string): void {
  const plain = (words: string): string =>
    words
      .normalize("NFD")
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, "");
  const wanted = plain(search).split(/[\s-]+/);
  const entries = [...root.querySelectorAll<HTMLElement>("[data-entry]")];
  for (const entry of entries) {
    const words = plain(entry.querySelector("[data-searched]")?.textContent ?? "");
    entry.hidden = !wanted.every((word) => words.includes(word));
  }
  root.querySelector(".bb-no-match")?.toggleAttribute(
    "hidden",
    entries.some(({ hidden }) => !hidden),
  );
}
