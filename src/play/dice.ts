import { actorAt } from "../data/refs.ts";
import type { Throw } from "../host/dice-so-nice.ts";
import type { Rolling } from "../rules/core/dice.ts";
import { isHidden } from "./actors.ts";
import type { Card } from "./cards.ts";
import { owns } from "./permissions.ts";

/** Runs a rule to its end, giving it real dice. The rolls are added to `rolls`. */
export async function withDice<T>(
  rolling: Rolling<T>,
  rolls: Roll.Any[],
  allowInteractive: boolean,
): Promise<T> {
  let state = rolling.next();
  while (!state.done) {
    const { count, sides, by } = state.value;
    const options: object = { by };
    const roll = await new Roll(`${count}d${sides}`, {}, options).evaluate({ allowInteractive });
    rolls.push(roll);
    state = rolling.next(roll.dice.flatMap((die) => die.results.map(({ result }) => result)));
  }
  return state.value;
}

/** Whose dice a roll of `withDice` is, and who may watch them land. */
export function throwOf(roll: Roll, card: Card): Throw {
  const by = String(Reflect.get(roll.options, "by"));
  const actor = actorAt(by);
  const player = game.users.find((user) => user.active && !user.isGM && owns(user, by));
  return {
    roll,
    user: player ?? game.user,
    speaker: actor ? ChatMessage.getSpeaker({ actor, token: actor.token }) : card.speaker,
    whisper: isHidden(by)
      ? game.users.filter(({ isGM }) => isGM).map(({ id }) => id)
      : card.whisper.flatMap((id) => id ?? []),
  };
}
