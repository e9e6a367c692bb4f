import { UserError } from "./text.ts";

/** A die code such as 4D+1 is counted in pips, three to a die, so that codes add up as numbers. */
export const DIE = 3;

const CODE = /^(?:\+?(\d{1,2})d)?(?:\+([0-2]))?$/;

/** The pips in `4D+1`, `4d+1`, `4 D + 1` or `+2`. Null if that is no die code. */
export function pipsOf(written: string): number | null {
  const tidy = written.toLowerCase().replace(/\s*([d+])\s*/g, "$1");
  const [matched, dice = 0, pips = 0] = CODE.exec(tidy.trim()) ?? [];
  return matched ? Number(dice) * DIE + Number(pips) : null;
}

export function requirePips(written: string): number {
  const pips = pipsOf(written);
  if (pips === null) throw new UserError("BB.Problem.dieCode", { code: written.slice(0, 40) });
  return pips;
}

export function writeCode(pips: number): string {
  const [dice, rest] = [Math.floor(pips / DIE), pips % DIE];
  if (pips <= 0) return "0D";
  return `${dice > 0 ? `${dice}D` : ""}${rest > 0 ? `+${rest}` : ""}`;
}

/** A code as a bonus or a penalty: `+1D`, `−1D`, `−2`. */
export function signedCode(pips: number): string {
  const code = writeCode(Math.abs(pips)).replace(/^\+/, "");
  if (pips >= 0) return `+${code}`;
  return code.includes("+") ? `−(${code})` : `−${code}`;
}
