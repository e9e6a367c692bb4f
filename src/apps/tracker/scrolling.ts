import { isElement } from "../../host/dom.ts";

const LIST = ".combat-tracker";

const places = new WeakMap<HTMLElement, { top: number; turn: string }>();

/** Foundry scrolls the list back before our additions make its rows taller, and so stops short. */
export function keepPlace(tracker: HTMLElement, combat: Combat.Implementation | null): void {
  const turn = `${combat?.round} ${combat?.combatant?.id}`;
  const place = places.get(tracker) ?? watch(tracker);
  if (place.top > 0) tracker.querySelector(LIST)?.scrollTo({ top: place.top });
  if (place.turn !== turn)
    tracker
      .querySelector(".combatant.active:not(.bb-folded)")
      ?.scrollIntoView({ block: "nearest" });
  place.turn = turn;
}

function watch(tracker: HTMLElement): { top: number; turn: string } {
  const place = { top: 0, turn: "" };
  places.set(tracker, place);
  const note = ({ target }: Event): void => {
    if (isElement(target) && target.matches(LIST)) place.top = target.scrollTop;
  };
  tracker.addEventListener("scroll", note, { capture: true });
  return place;
}
