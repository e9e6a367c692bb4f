import type * as v from "valibot";
import type { Edition } from "../fifth/edition.ts";
import { adjustAttack, onHit, readCover, readGrip } from "./attacks.ts";
import { sweep } from "./autofire.ts";
import { shakeCharm } from "./care.ts";
import { confusion } from "./confusion.ts";
import type { settingsSchema } from "./model.ts";
import { movementCap, order, turnStarts } from "./turns.ts";

export function swurpgEdition({
  edition,
  stabilizeDc,
}: v.InferOutput<typeof settingsSchema>): Edition {
  return {
    ...edition,
    specials: { sweep, confusion },

    surprise: () => ({ ends: "roundEnd", round: 1 }),
    handling: "free",
    order,
    movementCap,
    turnStarts,

    creaturesHinder: false,
    squeezing: false,
    dragging: (usual) => usual + 1,
    dragsFreely: (sizesSmaller, { system }) => sizesSmaller >= 2 || system.size === "diminutive",
    coneWidth: (row) => 2 * row - 1,
    readCover,

    readGrip,
    adjustAttack,
    onHit,
    onMiss: () => ({}),
    contest: { cost: "action", violations: () => [] },
    opposedHiding: true,
    hiddenCanBeTargeted: false,

    resist: ({ amount, resistant, vulnerable }) =>
      resistant === vulnerable ? amount : resistant ? Math.floor(amount / 2) : 2 * amount,
    unstoppable: null,
    massiveDamage: false,
    canKnockOut: () => false,
    dramaticDeathSaves: false,
    firstAid: () => ({ skill: "treatInjury", difficulty: Number(stabilizeDc) }),
    hoursToRecover: "",
    react: shakeCharm,
  };
}
