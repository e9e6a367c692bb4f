import { clamp } from "es-toolkit";
import { LARGEST_NUMBER } from "../../../rules/core/schema.ts";
import {
  CREW_QUALITIES,
  CREW_QUALITY,
  HULL_CLASSES,
  VAST,
  type VehicleParts,
} from "../../../rules/saga/model/vehicle.ts";
import { Draft } from "../draft.ts";
import { mentioned } from "../names.ts";
import { toNumber } from "./attack-lines.ts";
import { withoutBrackets } from "./brackets.ts";
import { type LabelId, labelName } from "./labels.ts";
import { fieldText, type Printed } from "./printed.ts";

const KINDS = [
  [/starfighter/i, "starfighter"],
  [/capital|station/i, "capitalShip"],
  [/transport/i, "transport"],
  [/\bair/i, "airspeeder"],
  [/walker/i, "walker"],
] as const;

export const KILOGRAMS_PER_TON = 1000;

const AMOUNT =
  /^(\d+(?:,\d{3})*(?:\.\d+)?)(?: ?([mb]illion))?(?: ?((?:metric )?ton(?:ne)?s?\b)| ?kg)?/i;
const NOTHING = /^(?:\W*$|none|no[t ]|unknown|unique)/i;
const USED_PRICE = /(?<=^|\()\d[\d,]*(?:\.\d+)? ?(?:[mb]illion)?(?: credits)? used/i;
const TOP_SPEED = /\d[\d,]{0,9} ?km/i;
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
  const numberIn = (id: LabelId, words: string, most = LARGEST_NUMBER): number => {
    const [, digits = "", scale = "", tons] = AMOUNT.exec(words) ?? [];
    const amount = Math.round(
      toNumber(digits) * (SCALES[scale.toLowerCase()] ?? 1) * (tons ? KILOGRAMS_PER_TON : 1),
    );
    if (amount > most) draft.warn("differs", labelName(id), words, { ours: most });
    return Math.min(amount, most);
  };
  const amountOf = (id: LabelId, most?: number): number => {
    const whole = fieldText(printed, id).slice(0, 200);
    const words = withoutBrackets(whole);
    const rest = words.replace(AMOUNT, "");
    if (rest === words && !NOTHING.test(words)) draft.warn("unreadable", labelName(id), whole);
    else if (/^\w|(?<![\w-])\d(?! astromech)|^[-,]\d/i.test(rest) && rest !== words)
      draft.warn("partly", labelName(id), whole);
    return numberIn(id, words, most);
  };
  const crew = fieldText(printed, "crew");
  const byAttack = CREW_QUALITIES.values.find(
    (quality) => CREW_QUALITY[quality].attack === figures.baseAttack,
  );

  vehicle.kind = vehicleKind(description);
  vehicle.hull = mentioned(HULL_CLASSES, description) ?? "plain";
  vehicle.quality = mentioned(CREW_QUALITIES, crew) ?? byAttack ?? "normal";
  vehicle.crewSize = crew ? amountOf("crew") : 1;
  vehicle.socket = /astromech/i.test(crew);
  vehicle.passengers = amountOf("passengers");
  vehicle.cargo = amountOf("cargo", VAST);
  const cost = fieldText(printed, "cost").slice(0, 200);
  const used = USED_PRICE.exec(cost);
  vehicle.price = used?.index === 0 ? 0 : amountOf("cost", VAST);
  vehicle.usedPrice = numberIn("cost", used?.[0] ?? "", VAST);
  vehicle.hyperdrive = fieldText(printed, "hyperdrive").slice(0, 80);
  vehicle.topSpeed = numberIn("speed", TOP_SPEED.exec(fieldText(printed, "speed"))?.[0] ?? "");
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
