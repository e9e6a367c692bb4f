/** Rolls that are sums of NdM and numbers. */
import { asData, asList, asText, getProperty, toText, type Data } from "../common/objects.ts";
import { classOf, CONFIG } from "./config.ts";
import { MODES } from "./settings.ts";

export class Die {
  readonly number: number;
  readonly faces: number;
  results: { result: number; active: boolean; hidden?: boolean }[] = [];

  constructor({ number = 1, faces = 6 } = {}) {
    this.number = number;
    this.faces = faces;
  }
  randomFace(): number {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }
  get total(): number {
    return this.results.reduce((sum, { result, active }) => sum + (active ? result : 0), 0);
  }
}

const TERM = /([+-]*)(?:(\d*)d(\d+)(?:k[hl]\d+)?|(\d+(?:\.\d+)?))/g;

export class Roll {
  readonly formula: string;
  readonly options: Data;
  _evaluated = false;
  _total: number | undefined;
  private readonly parts: { sign: number; value: Die | number }[];

  constructor(formula: string, data: Data = {}, options: Data = {}) {
    this.options = options;
    this.formula = formula.replace(/@([\w.]+)/g, (_, path: string) =>
      toText(getProperty(data, path) ?? 0),
    );
    const compact = this.formula.replace(/\s/g, "");
    const terms = [...compact.matchAll(TERM)];
    const isSum = terms.every(([, signs], index) => signs || index === 0);
    if (!compact || !isSum || compact.replace(TERM, "")) {
      throw new Error(`The practice table rolls only sums of dice and numbers, not "${formula}".`);
    }
    this.parts = terms.map(([, signs = "", count, faces, constant]) => ({
      sign: (-1) ** signs.replaceAll("+", "").length,
      value: faces ? new Die({ number: Number(count || 1), faces: +faces }) : Number(constant),
    }));
  }

  get dice(): Die[] {
    return this.parts.flatMap(({ value }) => (value instanceof Die ? [value] : []));
  }

  get total(): number | undefined {
    return this._total;
  }

  private sum(): number {
    const worth = (value: Die | number): number => (value instanceof Die ? value.total : value);
    return this.parts.reduce((sum, { sign, value }) => sum + sign * worth(value), 0);
  }

  async evaluate(): Promise<this> {
    await Promise.resolve();
    if (/k[hl]/.test(this.formula))
      throw new Error("The practice table keeps every die that it rolls.");
    return this.throwDice((die) => die.randomFace());
  }

  evaluateSync({ maximize }: Data = {}): this {
    if (!maximize && this.dice.length) throw new Error("Dice cannot be rolled at once.");
    return this.throwDice(({ faces }) => faces);
  }

  private throwDice(faceOf: (die: Die) => number): this {
    if (this._evaluated) throw new Error("A roll can be evaluated only once.");
    for (const die of this.dice) {
      const rollOne = (): { result: number; active: boolean } => ({
        result: faceOf(die),
        active: true,
      });
      die.results = Array.from({ length: die.number }, rollOne);
    }
    [this._evaluated, this._total] = [true, this.sum()];
    return this;
  }

  toJSON(): Data {
    const { formula, options, total, _evaluated: evaluated } = this;
    const terms = this.dice.map(({ number, faces, results }) => ({ number, faces, results }));
    return { class: this.constructor.name, formula, options, total, evaluated, terms };
  }

  static fromData(data: Data): Roll {
    if (data.class !== "Roll") throw new Error(`The roll class ${asText(data.class)} is unknown.`);
    const roll = new Roll(asText(data.formula), {}, asData(data.options));
    roll.dice.forEach((die, index) => {
      const results = asList(asList(data.terms)[index]?.results);
      die.results = results.map((each) => ({
        ...each,
        result: Number(each.result),
        active: each.active === true,
      }));
    });
    roll._evaluated = data.evaluated === true;
    if (roll._evaluated) roll._total = Number(data.total);
    return roll;
  }

  static fromJSON(json: string): Roll {
    return Roll.fromData(asData(JSON.parse(json)));
  }

  async toMessage(data: Data = {}, options: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const context = { [MODES.key]: "roll", ...options };
    return classOf("ChatMessage").create({ ...data, rolls: [this] }, context);
  }
}
