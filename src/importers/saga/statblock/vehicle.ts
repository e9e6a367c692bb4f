import { clamp } from "../../../rules/core/records.ts";
import { LARGEST_NUMBER } from "../../../rules/core/schema.ts";
import { signed } from "../../../rules/core/text.ts";
import {
  CREW_QUALITIES,
  CREW_QUALITY,
  HULL_CLASSES,
  type VehicleParts,
  VAST,
} from "../../../rules/saga/vehicles/schema.ts";
import { Draft } from "../draft.ts";
import { overrideFor } from "../fit.ts";
import { mentioned, wordsOf } from "../names.ts";
import { addWeapon, diceOf, flatOf, linesOf } from "./arms.ts";
import { type PrintedAttack, toNumber, wantsDamage } from "./attack-lines.ts";
import { entriesOf, inBrackets } from "./brackets.ts";
import { gunFor, type PrintedGun } from "./guns.ts";
import { labelName, type LabelId } from "./labels.ts";
import { fieldText, type Printed } from "./printed.ts";

const KINDS = [
  [/starfighter/i, "starfighter"],
  [/capital|station/i, "capitalShip"],
  [/transport/i, "transport"],
  [/\bair/i, "airspeeder"],
  [/walker/i, "walker"],
] as const;

export const KILOGRAMS_PER_TON = 1000;

const AMOUNT = /^(\d[\d,]*(?:\.\d+)?) ?([mb]illion)? ?((?:metric )?tons?\b)?/i;
const SCALES: Record<string, number> = { million: 1e6, billion: 1e9 };

export function vehicleKind(description: string): VehicleParts["kind"] {
  return KINDS.find(([words]) => words.test(description))?.[1] ?? "speeder";
}

export function coverIn(words: string): VehicleParts["cover"] {
  return /total/i.test(words)
    ? "total"
    : words.includes("+10")
      ? "improved"
      : words.includes("+5")
        ? "cover"
        : "none";
}

/** The parts of a vehicle that no creature has. */
export function addHull(draft: Draft, printed: Printed, vehicle: VehicleParts): void {
  const { description, figures, speeds } = printed;
  const numberIn = (id: LabelId, { pattern = AMOUNT, most = LARGEST_NUMBER } = {}): number => {
    const words = fieldText(printed, id).slice(0, 200);
    const [, digits = "", scale = "", tons] = pattern.exec(words) ?? [];
    const amount = Math.round(
      toNumber(digits) * (SCALES[scale.toLowerCase()] ?? 1) * (tons ? KILOGRAMS_PER_TON : 1),
    );
    if (amount > most) draft.warn("differs", labelName(id), words, { ours: most });
    return Math.min(amount, most);
  };
  const crew = fieldText(printed, "crew");
  const byAttack = CREW_QUALITIES.values.find(
    (quality) => CREW_QUALITY[quality].attack === figures.baseAttack,
  );

  vehicle.kind = vehicleKind(description);
  vehicle.hull = mentioned(HULL_CLASSES, description) ?? "plain";
  vehicle.quality = mentioned(CREW_QUALITIES, crew) ?? byAttack ?? "normal";
  vehicle.crewSize = crew ? numberIn("crew") : 1;
  vehicle.socket = /astromech/i.test(crew);
  vehicle.passengers = numberIn("passengers");
  vehicle.cargo = numberIn("cargo", { most: VAST });
  vehicle.price = numberIn("cost", { most: VAST });
  vehicle.usedPrice = numberIn("cost", {
    pattern: /\((\d[\d,]*(?:\.\d+)?) ?([mb]illion)?(?: credits)? used/i,
    most: VAST,
  });
  vehicle.hyperdrive = fieldText(printed, "hyperdrive").slice(0, 80);
  vehicle.topSpeed = numberIn("speed", { pattern: /(\d[\d,]*) ?km/i });
  vehicle.cover = coverIn(fieldText(printed, "space"));
  vehicle.starshipSpeed = Math.min(99, speeds.find(({ starship }) => starship)?.squares ?? 0);
  if (speeds.length > 0 && speeds.every(({ starship }) => starship)) vehicle.scale = "starship";

  // With no armor printed, it is what the Reflex leaves. A pilot's level may then take its place.
  const armor = printed.asides.flatMap((aside) => /^\+(\d+) armor/i.exec(aside)?.[1] ?? [])[0];
  vehicle.armor = clamp(
    armor ? Number(armor) : (figures.reflex ?? 0) - draft.derive().reflex.total,
    0,
    99,
  );
}

/** One gun for each attack that is printed, with its numbers. */
export function addGuns(draft: Draft, printed: Printed): PrintedAttack[] {
  const unused = new Set(printed.guns);
  const payload = entriesOf(fieldText(printed, "payload").slice(0, 300));
  const guns = linesOf(draft, printed)
    .flat()
    .map((line) => {
      const below = gunFor(line, [...unused]) ?? gunFor(line, printed.guns);
      if (below) unused.delete(below);
      const attack = withDescription(draft, line, below);
      const { system } = addWeapon(
        draft,
        { ...attack, name: line.count > 1 ? `${line.name} (${line.count})` : line.name },
        true,
      );
      const crewing = `${inBrackets(below?.heading ?? "").at(-1) ?? ""} ${line.about}`;
      system.group = "heavy";
      system.damage = attack.damage ? diceOf(attack.damage) : "0";
      system.mounting.station = /co-?pilot/i.test(crewing)
        ? "copilot"
        : /pilot/i.test(crewing) || (!below && draft.creature.vehicle?.crewSize === 1)
          ? "pilot"
          : "gunner";
      system.mounting.extraGunners = Math.max(
        0,
        Number(/(\d{1,2}) gunners/i.exec(crewing)?.[1] ?? 0) - 1,
      );
      system.mounting.capital =
        /smaller/i.test(attack.about) || (!below && system.mounting.capital);
      if (/autofire/i.test(attack.about)) system.autofire = "setting";
      const rounds = payload.find((entry) =>
        wordsOf(line.name).some(
          (word) => /torpedo|missile|bomb|grenade/.test(word) && wordsOf(entry).includes(word),
        ),
      );
      const shots = Math.min(LARGEST_NUMBER, toNumber(/^[\d,]+/.exec(rounds ?? "")?.[0] ?? ""));
      if (shots > 0) system.shots = { value: shots, max: shots };
      return { attack, system };
    });

  for (const { heading, quote } of unused)
    draft.warn("notCarried", labelName("ranged"), `${heading.slice(-40)} ${quote}`);
  const { attacks } = draft.derive();
  for (const [index, { attack, system }] of guns.entries()) {
    const ours = attacks[index];
    if (ours)
      system.overrides = {
        attack: overrideFor(attack.bonuses[0], ours.toHit),
        damage: attack.damage && overrideFor(flatOf(attack.damage), ours.damage),
      };
  }
  return guns.map(({ attack }) => attack);
}

/** An attack that says "see below", with what is found there. */
export function withDescription(
  draft: Draft,
  attack: PrintedAttack,
  below: PrintedGun | undefined,
): PrintedAttack {
  if (!wantsDamage(attack)) return attack;
  const field = labelName(attack.kind);
  if (!below) {
    draft.warn(/see/i.test(attack.about) ? "notBelow" : "damage", field, attack.quote);
    return attack;
  }
  const quote = `${attack.name}: ${below.quote}`;
  if (!below.damage && !/(?:dmg|damage):? (?:-|special)/i.test(below.quote))
    draft.warn("damage", field, quote);
  if (below.bonus !== attack.bonuses[0])
    draft.warn("twice", field, quote, { taken: signed(attack.bonuses[0] ?? 0) });
  return { ...attack, damage: below.damage, about: below.quote };
}
