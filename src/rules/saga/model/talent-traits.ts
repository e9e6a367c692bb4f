/** The traits that activated talents read, bestow or set off. */
export const TALENT_TRAITS = [
  "attuneArmor",

  "disrupted",
  "improvedWeakenResolve",
  "inspireZeal",
  "masterNegotiator",
  "raging",
  "unbalancing",
  "weakenResolve",
] as const;
