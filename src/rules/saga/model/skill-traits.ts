/** The traits that change how skills are used. */
export const CHECK_TRAITS = [
  "basicProcessor",
  "charmBeast",
  "cyberneticSurgery",
  "expertTracker",
  "foresight",
  "fringeSavant",
  "hiddenMovement",
  "hyperdriven",

  "presence",
  "scent",
  "spontaneousSkill",
  "surgicalExpertise",
] as const;
