import { type Ref, refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { Lapse, Offer } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text, verbatim } from "../../core/text.ts";
import { VERDICTS } from "../../saga/combat/verdicts.ts";
import { isCaught } from "../../saga/model/derive/defenses.ts";
import type { Defense } from "../../saga/model/terms.ts";
import { deriveFantasy } from "../derive.ts";
import { enchant, lastingEffects } from "../enchantments.ts";
import { type Spell, spellsOf } from "../items.ts";
import { counting, hasMark } from "../marks.ts";
import { defineStep } from "../step-table.ts";
import type { FantasyActor, FantasyOutcome, FantasyWorld } from "../types.ts";
import { line } from "../words.ts";

/** An immediate spell resolves before the hit that set it off. It is offered when it would turn that hit. */
export function wardOffer(
  ref: Ref,
  defense: Defense,
  margin: number,
  { lands, missed }: { lands: Step[]; missed: Step[] },
  world: FantasyWorld,
): Offer | undefined {
  const defender = world.actor(ref);
  const { name, system, items, stats } = defender;
  if (!mayWard(defender)) return undefined;

  const turnsIt = (spell: Spell): boolean => {
    const timed = [...system.timed, ...lastingEffects(spell, defender, world)];
    return (
      deriveFantasy({ ...system, timed }, items, world.settings)[defense].total -
        stats[defense].total >
      margin
    );
  };
  const wards = spellsOf(defender).filter(
    (spell) => spell.system.cost === "immediate" && turnsIt(spell),
  );
  if (wards.length === 0) return undefined;

  const options = wards.map((spell): Offer["options"][number] => ({
    id: spell.id,
    label: verbatim(spell.name),
    steps: [
      ...enchant(spell, defender, ref, world),
      ...counting(ref, "immediateUsed", world),
      warded({ actor: ref }),
      ...missed,
    ],
  }));
  return {
    kind: "ward",
    to: ref,
    prompt: text("FANTASY.Offer.ward.prompt", { name }),
    options: [...options, { id: "decline", label: text("SAGA.Offer.takeHit"), steps: lands }],
  };
}

function mayWard({ system, stats }: FantasyActor): boolean {
  return stats.canAct && !isCaught(stats.asSaga.system) && !hasMark(system, "immediateUsed");
}

export function wardLapse({ kind }: { kind: string }, to: FantasyActor): Lapse | null {
  if (kind !== "ward" || mayWard(to)) return null;
  return { why: text("SAGA.Lapse.cannotReact", { name: to.name }), declines: true };
}

export const warded = defineStep(
  "warded",
  { actor: refSchema },
  ({ actor }, world): FantasyOutcome => {
    return {
      lines: [note(line("warded", { name: world.actor(actor).name }))],
      verdict: VERDICTS.miss,
    };
  },
);
