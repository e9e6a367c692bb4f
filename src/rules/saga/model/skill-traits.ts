/** The traits that change how skills are used. */
export const CHECK_TRAITS = [
  "basicProcessor",
  "charmBeast",
  "cyberneticSurgery",
  "foresight",
  "fringeSavant",
  "hyperdriven",

  "scent",
  "spontaneousSkill",
] as const;
