import { LARGEST_NUMBER } from "../../../rules/core/schema.ts";
import { signed } from "../../../rules/core/text.ts";
import { Draft } from "../draft.ts";
import { overrideFor } from "../fit.ts";
import { nameKey, wordsOf } from "../names.ts";
import { addWeapon, diceOf, flatOf, linesOf } from "./arms.ts";
import { type PrintedAttack, toNumber, wantsDamage } from "./attack-lines.ts";
import { entriesOf, inBrackets, withoutBrackets } from "./brackets.ts";
import { gunFor, type PrintedGun } from "./guns.ts";
import { labelName } from "./labels.ts";
import { fieldText, type Printed } from "./printed.ts";

const AMMUNITION = /torpedo|missile|bomb|grenade/;
/** A dash for damage, or none at all for a tractor beam or a gravity well. */
const NO_DAMAGE =
  /(?:dmg|damage):? (?:-|special)|^(?!.*(?:dmg|damage)).*(?:grapple|grp|area attack)/i;

interface Gun {
  line: PrintedAttack;
  below: PrintedGun | undefined;
}

/** The guns that the attack lines name, each with its description. One gun can be on several lines. */
function gunsOf(draft: Draft, printed: Printed): Gun[] {
  const guns: (Gun & { isAlone: boolean })[] = [];
  const unused = new Set(printed.guns);
  for (const attacks of linesOf(draft, printed)) {
    const earlier = new Set(guns);
    for (const line of attacks) {
      const own = gunFor(line, [...unused]);
      const below = own ?? gunFor(line, printed.guns);
      const isAlone = attacks.length === 1 && !line.remark;
      // Two bare lines that are alike, or two descriptions, are two guns.
      const same = [...earlier].find(
        (gun) => !own && !(isAlone && gun.isAlone) && isSameGun(gun, { line, below }),
      );
      if (below) unused.delete(below);
      if (same) earlier.delete(same);
      else guns.push({ line, below, isAlone });
      if (same && numbersOf(same.line) !== numbersOf(line))
        draft.warn("notCarried", labelName(line.kind), line.quote);
    }
  }
  reportUnusedGuns(draft, [...unused]);
  return guns;
}

function isSameGun(a: Gun, b: Gun): boolean {
  const isNamedAlike = nameKey(a.line.name) === nameKey(b.line.name);
  const isDescribedAlike =
    !!a.below && a.below === b.below && numbersOf(a.line) === numbersOf(b.line);
  return a.line.count === b.line.count && (isNamedAlike || isDescribedAlike);
}

function numbersOf({ bonuses, damage }: PrintedAttack): string {
  return JSON.stringify([bonuses, damage]);
}

export function reportUnusedGuns(draft: Draft, unused: PrintedGun[]): void {
  for (const { heading, quote } of unused)
    draft.warn("notCarried", labelName("ranged"), `${heading.slice(-40)} ${quote}`);
}

/** One weapon for each gun that is printed, with its numbers. */
export function addGuns(draft: Draft, printed: Printed): PrintedAttack[] {
  const payload = entriesOf(fieldText(printed, "payload").slice(0, 300));
  const loaded = new Set<string>();
  const guns = gunsOf(draft, printed).map(({ line, below }) => {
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
    system.mounting.capital = /smaller/i.test(attack.about) || (!below && system.mounting.capital);
    if (/autofire/i.test(attack.about)) system.autofire = "setting";
    const rounds = roundsFor(line.name, payload);
    if (rounds) loaded.add(rounds);
    const shots = Math.min(LARGEST_NUMBER, toNumber(/^[\d,]+/.exec(rounds ?? "")?.[0] ?? ""));
    if (shots > 0) system.shots = { value: shots, max: shots };
    return { attack, system };
  });

  for (const entry of payload.filter((each) => !loaded.has(each) && /\d/.test(each)))
    draft.warn("notCarried", labelName("payload"), entry);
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

/** The entry of the payload that a gun fires. Of several, it is the one that shares most of its name. */
function roundsFor(gun: string, payload: string[]): string | undefined {
  const own = wordsOf(gun);
  const shared = (entry: string): string[] => wordsOf(entry).filter((word) => own.includes(word));
  return payload
    .filter((entry) =>
      shared(entry).some(
        (word) => AMMUNITION.test(word) || word === wordsOf(withoutBrackets(entry)).at(-1),
      ),
    )
    .toSorted((a, b) => shared(b).length - shared(a).length)[0];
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
  if (!below.damage && !NO_DAMAGE.test(below.quote)) draft.warn("damage", field, quote);
  if (below.damage && below.hasMoreDice) draft.warn("partly", field, quote);
  if (below.bonus !== attack.bonuses[0])
    draft.warn("twice", field, quote, { taken: signed(attack.bonuses[0] ?? 0) });
  return { ...attack, damage: below.damage, about: below.quote };
}
