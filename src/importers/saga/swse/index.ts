import { clamp } from "es-toolkit";
import { AMOUNT_LIMITS } from "../../../rules/core/party/rules.ts";
import { text } from "../../../rules/core/text.ts";
import { APPENDAGES } from "../../../rules/saga/model/terms.ts";
import { Draft } from "../draft.ts";
import { Lookup } from "../lookup.ts";
import { mentioned } from "../names.ts";
import { readHealth, readScores, readSkills, readSpeeds, sizeOf } from "./body.ts";
import { listAt, numberAt, readExport, type TheirActor, valuesOfKey, wordsAt } from "./export.ts";
import { activeTraits, placeOfItem } from "./gates.ts";
import { reportChanges } from "./gear.ts";
import { addItem, GEAR, TRAIT_KEYS } from "./items.ts";
import { notesOf, reportRest } from "./rest.ts";
import { readVehicle } from "./vehicle.ts";

/** An actor from what Export Data writes in the `swse` system. `clean` makes HTML safe. */
export function importExport(
  json: unknown,
  lookup: Lookup,
  clean: (html: string) => string,
): Draft {
  const actor = readExport(json);
  const { system } = actor;
  const isNpc =
    actor.type === "npc" ||
    wordsAt(system, "settings.isNPC.value", "settings.isNPC", "isNPC") === "true";
  const draft = new Draft(
    actor.name || lookup.say(text("SAGA.Import.unnamed")),
    actor.type.endsWith("vehicle") ? "vehicle" : isNpc ? "npc" : "character",
    lookup,
  );
  const { creature } = draft;
  const traits = activeTraits(actor);
  const others = actor.items.filter(({ type }) => type !== "trait");
  const active = [
    actor,
    ...traits,
    ...others.filter((item) => !GEAR.includes(item.type) || placeOfItem(actor, item)),
  ];

  for (const theirs of [...others, ...traits]) {
    const item = addItem(draft, actor, theirs);
    // An entry of ours has its own notes, which say what it does here.
    if (item && !draft.origins.has(item.id))
      item.system.notes = clean(wordsAt(theirs.system, "description"));
  }
  creature.size = sizeOf(actor, active) ?? creature.size;
  if (creature.vehicle) readVehicle(draft, actor, creature.vehicle);
  else {
    readSpeeds(draft, active);
    creature.appendage =
      mentioned(APPENDAGES, valuesOfKey(active, "appendageType").join(" ")) ?? creature.appendage;
    readScores(draft, actor, active);
    readSkills(draft, actor);
    reportChanges(draft, actor, TRAIT_KEYS);
  }
  readHealth(draft, actor, active);
  readPoints(draft, actor);
  creature.notes = clean(notesOf(draft, actor));
  reportRest(draft, actor);
  return draft.checked();
}

function readPoints({ creature }: Draft, { system }: TheirActor): void {
  const points = (most: number, ...paths: string[]): number =>
    clamp(Math.round(numberAt(system, ...paths) ?? 0), 0, most);
  creature.forcePoints = points(999, "forcePoints.quantity", "forcePoints");
  creature.destinyPoints = points(999, "destinyPoints");
  creature.darkSide = Math.max(
    ...["darkside.value", "darkSide.value", "darkSideScore"].map((path) => points(999, path)),
  );
  creature.credits = points(AMOUNT_LIMITS[1], "credits");
  creature.experience = Math.max(
    ...["details.experience", "experience", "xp"].map((path) => points(AMOUNT_LIMITS[1], path)),
  );
  creature.secondWind.today = listAt(system, "secondWind.toggles", "toggles.secondWinds").filter(
    (used) => used === true,
  ).length;
  const typed = (...paths: string[]): number | null => points(999, ...paths) || null;
  Object.assign(creature.overrides, {
    reflex: typed("overrides.ref"),
    fortitude: typed("overrides.fort"),
    will: typed("overrides.will"),
    challengeLevel: typed("details.cl", "cl"),
  });
}
