import { readHandling } from "../combat/attack/handling.ts";
import { usualAttack } from "../combat/weapons.ts";
import { panelFor } from "../model/modifiers.ts";
import { areaDeed } from "./area-attack.ts";
import { standardAttack } from "./attack-plan.ts";
import { deed } from "./deed.ts";

export const attack = deed({ cost: "standard", targeted: true }, (doing) => {
  const { actor, intent } = doing;
  const { area } = readHandling(panelFor(intent.choices), actor, intent.using, true);
  const made = area ? areaDeed(doing) : standardAttack(doing, intent.using);
  return { ...made, title: usualAttack(actor, intent.using).label };
});

