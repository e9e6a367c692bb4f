import { UNARMED } from "../fifth/derive/attacks.ts";
import type { Edition } from "../fifth/edition.ts";
import { hasProperty } from "../fifth/items.ts";
import { modifier } from "../fifth/words.ts";
import { adjustAttack, onHit, readCover, readGrip } from "./attacks.ts";
import { sweep } from "./autofire.ts";
import { shakeCharm } from "./care.ts";
import { CONDITIONS, conditionsWith } from "./conditions.ts";
import { confusion } from "./confusion.ts";
import { TERMS } from "./terms.ts";
import { movementCap, order, turnStarts } from "./turns.ts";

interface Rulings {
  fixedBleeding: boolean;
  stabilizeDc: string;
}

export function swurpgEdition({ fixedBleeding, stabilizeDc }: Rulings): Edition {
  return {
    terms: TERMS,
    conditions: fixedBleeding ? conditionsWith("4") : CONDITIONS,
    specials: { sweep, confusion },

    initiativeAddsProficiency: true,
    armorBonus: (printed) => printed,
    addsAbilityToDamage: ({ system }, melee) => melee || system.damageType === "kinetic",
    attackAbilities: (weapon, melee) =>
      !melee
        ? ["dex"]
        : hasProperty(weapon, "finesse") || weapon.id === UNARMED
          ? ["str", "dex"]
          : ["str"],
    forceAbilities: ["wis"],
    pointsFor: () => 0,
    throwingRange: () => 30,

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
    medpac: () => ({ dice: [{ count: 2, sides: 4 }], bonus: modifier("medpac", 2), least: 0 }),
    react: shakeCharm,
  };
}
