import type { ActionForm } from "../../core/action-form.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { type Options, options } from "../../core/schema.ts";
import type { Text } from "../../core/text.ts";
import type { Position } from "../combat/attack/position.ts";
import type { AttackRequest } from "../combat/schemas.ts";
import type { Attack } from "./derive/attacks.ts";
import { type Size, SIZE_TRAITS } from "./sizes.ts";
import type { Cost } from "./terms.ts";
import type { SagaActor } from "./types.ts";

export type CoverGrade = "none" | "partial" | "cover" | "improved" | "total";

/** An attack on one target, as Saga has worked it out. */
export interface Aim {
  form: ActionForm;
  strike: AttackRequest;
  attack: Attack;
  position: Position;
  toHit: Modifier[];
}

export interface Adjusted {
  toHit: Modifier[];
  violations: Text[];
}

/** Where a close relative of Saga may differ from it. It rides on the settings, but no user sets it. */
export interface Policy {
  swiftAfterFullRound: boolean;
  /** `speeds` is how many times one's speed it may cover. */
  charge: { cost: Cost; speeds: number; reflex: number };
  withdrawalMustClear: boolean;
  covers: Options<CoverGrade>;
  coverStopsOpportunity: boolean;
  /** What Combat Reflexes gives, however low the Dexterity. */
  fewestExtraOpportunities: number;
  helplessHaveNoDexterity: boolean;
  stunnedCheckToWake: boolean;
  reach: (size: Size) => number;
  /** If there is this, any foe's space can be entered, after a check against the DC that it gives. */
  passageDc?: (mover: SagaActor, foe: SagaActor) => number | null;
  /** It may put more choices to the user. */
  adjustAttack: (aim: Aim) => Adjusted;
}

export const SAGA_POLICY: Policy = {
  swiftAfterFullRound: false,
  charge: { cost: "standard", speeds: 1, reflex: -2 },
  withdrawalMustClear: true,
  covers: options("SAGA.Cover", ["none", "cover", "improved", "total"]),
  coverStopsOpportunity: true,
  fewestExtraOpportunities: 0,
  helplessHaveNoDexterity: true,
  stunnedCheckToWake: true,
  reach: (size) => SIZE_TRAITS[size].reach,
  adjustAttack: ({ toHit }) => ({ toHit, violations: [] }),
};
