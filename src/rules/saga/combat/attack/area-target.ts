import { type ActionForm, labelled } from "../../../core/action-form.ts";
import type { Target } from "../../../core/intent.ts";
import type { Sum } from "../../../core/modifiers.ts";
import { squaresTo } from "../../../core/on-map.ts";
import { type Text, text } from "../../../core/text.ts";
import { isHelpless } from "../../model/creature.ts";
import { ignores } from "../../model/derive/adjustments.ts";
import { type Attack, deriveAttack } from "../../model/derive/attacks.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { formFor } from "../../model/modifiers.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";
import { collect } from "../events.ts";
import { Readings } from "../map/readings.ts";
import { coverFrom } from "../map/sight.ts";
import { catchesOffGuard } from "../marks.ts";
import { occasionAgainst, occasionWith, readClose } from "./facts.ts";
import { withOptions } from "./options.ts";
import { isUnseen, positionFacts, type Shelter } from "./position.ts";
import type { PreparedAreaAttack } from "./prepare-area.ts";
import { defenseAgainst } from "./prepare.ts";

/** One victim's side of an area attack. */
export interface Exposure {
  actor: SagaActor;
  shelter: Shelter;
  /** The attack as it is against this victim, which may be more than it is against all. */
  attack: Attack;
  defense: Sum;
  /** It is beside the target of a splash, not the target itself. */
  splashed: boolean;
  evades: boolean;
  negated: boolean;
  notes: Text[];
  form: ActionForm;
}

export function readExposure(
  { ref, choices }: Target,
  index: number,
  prepared: PreparedAreaAttack,
  world: SagaWorld,
): Exposure {
  const actor = world.actor(ref);
  const form = formFor(choices);
  const read = new Readings(form);
  const { area, defense } = prepared.handling;
  const splashed = area === "splash" && index > 0;
  // A splash's own target is covered from the shooter, and those around it from where it strikes.
  const origin = area === "splash" && !splashed ? prepared.attacker.space : prepared.origin;
  const { attacker } = prepared;
  const { weapon, grip, melee, facts: common } = prepared.attack;
  const pastCreatures =
    !melee && origin === attacker.space && ignores(attacker.stats, "softCover", prepared.attack);
  const cover = read.pick(
    "cover",
    labelled(world.settings.policy.covers),
    coverFrom(origin, actor, { attacker: attacker.ref, melee, pastCreatures }, world),
  );
  const shelter = {
    cover,
    unaware:
      form.switch("unaware", isUnseen(attacker, actor, world)) || catchesOffGuard(attacker, ref),
    aimed: false,
    moreCover: collect("moreCover", { target: actor, form, world }),
  };

  const close =
    melee || readClose(form, attacker, squaresTo(attacker, actor, world), prepared.range);
  const facts = [...common, ...positionFacts({ ...shelter, close }, actor)];
  const attack = deriveAttack(
    withOptions(attacker.system, prepared.handling.options),
    attacker.stats,
    weapon,
    grip,
    occasionWith(attacker, actor, facts),
  );
  const label = text(`SAGA.Stat.${defense}`);
  return {
    actor,
    shelter,
    attack,
    splashed,
    evades: hasTrait(actor.stats, "evasion") && !isHelpless(actor.system),
    defense: form.sum(
      { id: "defense", label, secretOf: ref },
      defenseAgainst(actor, defense, shelter, occasionAgainst(actor, attacker, attack.facts)),
    ),
    negated: form.switch("negated", false, { folded: true }),
    notes: read.notes,
    form,
  };
}
