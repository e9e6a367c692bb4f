export interface D6 {
  source: Character;
  item: D6Item;
  stats: Stats;
  step: Step;
  settings: D6Settings;
}

export type D6Action = Action<D6>;
export type D6Fighter = Fighter<D6>;
export type D6Outcome = Outcome<D6>;
export type D6World = World<D6>;
