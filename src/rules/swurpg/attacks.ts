import { ActionForm } from "../core/action-form.ts";
import type { Step } from "../core/steps.ts";
import { text } from "../core/text.ts";
import { give } from "../fifth/condition-changes.ts";
import type { Grip } from "../fifth/derive/attacks.ts";
import type { Cover, Edition, Screens } from "../fifth/edition.ts";
import { held } from "../fifth/held.ts";
import { hasProperty, type Weapon } from "../fifth/items.ts";
import { bestScreen, coverNote } from "../fifth/map/sight.ts";
import type { Aim } from "../fifth/prepare-attack.ts";
import type { Attempt, Hit } from "../fifth/steps/parts.ts";
import { readArms, resolveHit } from "../fifth/steps/strike.ts";
import { testOf } from "../fifth/steps/tests.ts";
import type { Ability } from "../fifth/terms.ts";
import type { FifthActor, FifthWorld } from "../fifth/types.ts";
import { violationIf } from "../fifth/words.ts";

/** The far edge of each range band in feet, and its penalty. */
const BANDS = [
  { id: "pointBlank", upTo: 20, penalty: 0 },
  { id: "short", upTo: 50, penalty: -2 },
  { id: "medium", upTo: 100, penalty: -5 },
  { id: "long", upTo: Infinity, penalty: -10 },
];
const FARTHEST = 200;
const MOST_COVER = 10;

export function adjustAttack({
  form,
  attacker,
  prepared: { melee, feet },
  range,
}: Aim): ReturnType<Edition["adjustAttack"]> {
  const band = BANDS.find(({ upTo }) => feet <= upTo);
  const farthest = range ?? FARTHEST;
  const tooFar = !melee && feet > farthest && !form.switch("specialGear");
  return {
    influences:
      melee || !band
        ? []
        : [{ id: "range", label: text(`SWURPG.Range.${band.id}`), sway: band.penalty }],
    violations: violationIf(tooFar, "outOfRange", attacker, { feet: farthest }),
  };
}

/** The map suggests a number, and the GM has the last word. Only objects count as cover. */
export function readCover(form: ActionForm, screens: Screens): Cover {
  const found = bestScreen(screens, { walls: [2, 4, 6, 8], low: 2, creature: () => 0 });
  const bonus = form.number("coverBonus", found.bonus, [0, MOST_COVER], { note: found.why });
  const total = form.switch("fullCover", screens.total);
  const what = text(
    total
      ? "FIFTH.Choice.fullCover"
      : bonus > 5
        ? "SWURPG.Cover.improved"
        : "SWURPG.Cover.standard",
    { bonus },
  );
  const why =
    total && screens.total
      ? text("FIFTH.Screen.wall")
      : !total && bonus === found.bonus
        ? found.why
        : undefined;
  return {
    bonus: total ? 0 : bonus,
    total,
    note: total || bonus > 0 ? coverNote(what, why) : null,
    by: null,
  };
}

export function readGrip(form: ActionForm, weapon: Weapon): Partial<Grip> {
  return { stun: hasProperty(weapon, "stun") && form.switch("stun") };
}

/** The weapon's own DC, or else 8 + proficiency + the attacker's modifier. */
export function difficultyOf({ stats }: FifthActor, { system }: Weapon, ability: Ability): number {
  return system.difficulty ?? 8 + stats.proficiency.total + stats.modifiers[ability];
}

/** A stun attack deals no damage, and forces a save that is repeated each turn. */
export function onHit(hit: Hit, world: FifthWorld): Step[] {
  const { attack } = readArms(hit.strike, world);
  if (!attack?.grip.stun || hit.victim === null) return [resolveHit({ hit })];
  const difficulty = difficultyOf(world.actor(hit.strike.attacker), attack.weapon, "int");
  const stunned = held("stunned", { ends: "encounter", save: "con", difficulty });
  const attempt: Attempt = { kind: "save", actor: hit.victim, name: "con", aside: true };
  return [testOf(attempt, difficulty, { prompt: "save", onFailure: [give(hit.victim, stunned)] })];
}
