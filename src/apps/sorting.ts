/** Puts "Trooper 2" before "Trooper 10". */
export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, game.i18n.lang, { numeric: true });
}
