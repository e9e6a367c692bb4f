/** ui.combat: the combat tracker. */
import { asText } from "../../common/objects.ts";
import { classOf, CONFIG } from "../config.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";
import { me, world } from "../world.ts";
import { button, closest, fill, h, iconButton, type Child } from "./dom.ts";

const element = h("section.combat-sidebar", { id: "combat", "aria-label": "Combat tracker" });
const header = h("header.combat-tracker-header");
const rows = h("ol.combat-tracker");
const footer = h("nav.combat-controls", { "aria-label": "Turns" });
element.append(header, rows, footer);

// Reading or setting the position makes the browser lay out the page there and then.
let hasScrolled = false;
rows.addEventListener("scroll", () => (hasScrolled = true));

export const tracker = strict("ui.combat", {
  element,
  get viewed(): Combat | null {
    return world.combats.viewed;
  },
  /** Only the three parts are redrawn, so a hook that adds beside them must tidy up itself. */
  render(): void {
    const combat = tracker.viewed;
    const scrollTop = hasScrolled ? rows.scrollTop : 0;
    fill(header, ...drawHeader(combat));
    fill(rows, ...(combat?.turns.filter((c) => c.visible).map((c) => drawRow(combat, c)) ?? []));
    fill(footer, ...drawControls(combat));
    Hooks.callAll("renderCombatTracker", tracker, element, { combat }, {});
    if (scrollTop) rows.scrollTop = scrollTop;
  },
});

function drawHeader(combat: Combat | null): Child[] {
  if (!combat) return [h("strong.encounter-title", {}, "No encounter")];
  return [
    h("strong.encounter-title", {}, combat.started ? `Round ${combat.round}` : "Not started"),
    me().isGM && button("Roll all", () => combat.rollAll(), { "data-action": "rollAll" }),
  ];
}

function drawControls(combat: Combat | null): Child[] {
  const action = (text: string, name: "startCombat" | "nextTurn" | "endCombat"): HTMLElement =>
    button(text, () => combat?.[name](), { "data-action": name });
  if (!me().isGM) return [combat?.combatant?.isOwner && action("End turn", "nextTurn")];
  if (!combat) {
    const data = { scene: world.scenes.current?.id, active: true };
    return [button("Create combat", () => classOf("Combat").create(data))];
  }
  if (!combat.started) return [action("Begin combat", "startCombat")];
  return [
    iconButton("backward-step", "Previous round", () => combat.previousRound()),
    iconButton("arrow-left", "Previous turn", () => combat.previousTurn()),
    action("End combat", "endCombat"),
    action("Next turn", "nextTurn"),
    iconButton("forward-step", "Next round", () => combat.nextRound()),
  ];
}

async function toggleDefeated(combatant: Combatant): Promise<void> {
  const active = !combatant.isDefeated;
  await combatant.update({ defeated: active });
  const { DEFEATED } = CONFIG.specialStatusEffects;
  await combatant.actor?.toggleStatusEffect(DEFEATED, { active, overlay: true });
}

function drawRow(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, img, initiative, isOwner, actor } = combatant;
  const roll = (): Promise<Combat> => combat.rollInitiative([asText(id)]);
  const die = iconButton("dice-d20", "Roll initiative", roll, "combatant-control.roll");
  die.dataset.action = "rollInitiative";
  const decimals = combat.turns.every((c) => Number.isInteger(c.initiative ?? 0))
    ? 0
    : CONFIG.Combat.initiative.decimals;
  const icons = actor?.effects.map((e) => h("img.token-effect", { src: e.img, alt: e.name })) ?? [];
  const isOnControl = (event: Event): HTMLElement | null =>
    closest(event, "button, a, input, select");
  const row = h(
    "li.combatant",
    {
      "data-combatant-id": id,
      onclick: (event: Event) => isOnControl(event) ?? combatant.token?.object?.control(),
      ondblclick: (event: Event) => isOnControl(event) ?? actor?.sheet?.render({ force: true }),
    },
    h("img.token-image", { src: img, alt: "" }),
    h(
      "div.token-name",
      {},
      h("strong.name", {}, name),
      h(
        "div.combatant-controls",
        {},
        me().isGM &&
          iconButton(
            "skull",
            "Mark defeated",
            () => toggleDefeated(combatant),
            "combatant-control",
          ),
        h("div.token-effects", {}, ...icons),
      ),
    ),
    h(
      "div.token-initiative",
      {},
      initiative === null ? isOwner && die : h("span", {}, initiative.toFixed(decimals)),
    ),
  );
  row.classList.toggle("active", combatant === combat.combatant);
  row.classList.toggle("defeated", combatant.isDefeated);
  row.classList.toggle("hide", combatant.hidden);
  return row;
}
