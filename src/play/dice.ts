import type { Rolling } from "../rules/core/dice.ts";

/** Runs a rule to its end, giving it real dice. The rolls are added to `rolls`. */
export async function withDice<T>(
  rolling: Rolling<T>,
  rolls: Roll[],
  allowInteractive: boolean,
): Promise<T> {
  let state = rolling.next();
  while (!state.done) {
    const { count, sides } = state.value;
    const roll = await new Roll(`${count}d${sides}`).evaluate({ allowInteractive });
    rolls.push(roll);
    state = rolling.next(roll.dice.flatMap((die) => die.results.map(({ result }) => result)));
  }
  return state.value;
}
