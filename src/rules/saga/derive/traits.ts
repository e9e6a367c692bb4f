import type { Trait } from "../effects.ts";
import type { Weapon } from "../items.ts";
import { reaches, type Basis } from "./basis.ts";

export function hasTrait({ feats }: Basis, trait: Trait, weapon?: Weapon): boolean {
  return feats.some((feat) => feat.system.traits.includes(trait) && reaches(feat, weapon));
}
