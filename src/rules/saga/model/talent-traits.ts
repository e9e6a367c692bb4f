/** The traits that activated talents read, bestow or set off. */
export const TALENT_TRAITS = [
  "attuneArmor",

  "disrupted",
  "distantCommand",
  "igniteFervor",
  "improvedWeakenResolve",
  "inspireZeal",
  "masterNegotiator",
  "raging",
  "revenge",
  "unbalancing",
  "weakenResolve",
] as const;
