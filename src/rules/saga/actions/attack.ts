import { readHandling } from "../combat/attack/handling.ts";
import { inHand, usualAttack } from "../combat/weapons.ts";
import { formFor } from "../model/modifiers.ts";
import { planAreaAttack } from "./area-attack.ts";
import { standardAttack } from "./attack-plan.ts";
import { defineAction } from "./define.ts";

export const attack = defineAction(
  {
    icon: "fa-hand-fist",
    shown: ({ system }) => system.nature !== "object" || !!system.vehicle,
    buttons: (actor) =>
      inHand(actor).map(({ weapon, label }) => ({ using: weapon.id, label, img: weapon.img })),
    cost: "standard",
    targeted: true,
  },
  (context) => {
    const { actor, intent } = context;
    const { area } = readHandling(formFor(intent.choices), actor, intent.using, true);
    const made = area ? planAreaAttack(context) : standardAttack(context, intent.using);
    return { ...made, title: usualAttack(actor, intent.using).label };
  },
);
