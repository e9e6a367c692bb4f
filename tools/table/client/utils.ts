/** foundry.utils */
import DOMPurify from "dompurify";
import Handlebars from "handlebars";
import { deepClone, expandObject, flattenObject, getProperty } from "../shared/objects.ts";
import { isData, merge, randomID, setProperty, type Data } from "../shared/objects.ts";
import { ROUTE_PREFIX } from "../shared/protocol.ts";

export const utils = {
  deepClone,
  expandObject,
  flattenObject,
  getProperty,
  setProperty,
  randomID,
  hasProperty: (object: unknown, path: string): boolean => getProperty(object, path) !== undefined,
  escapeHTML: (text: string): string => Handlebars.escapeExpression(text),
  cleanHTML: (html: string): string => DOMPurify.sanitize(html),
  getRoute: (path: string): string => `${ROUTE_PREFIX}/${path.replace(/^\/+/, "")}`,

  mergeObject(original: Data, other: Data = {}, { inplace = true, ...rest } = {}): Data {
    const [unknown] = Object.keys(rest);
    if (unknown) throw new Error(`mergeObject has no option ${unknown} on the practice table.`);
    return merge(inplace ? original : deepClone(original), expandObject(other));
  },

  isEmpty(value: unknown): boolean {
    if (value instanceof Set || value instanceof Map) return value.size === 0;
    if (Array.isArray(value) || isData(value)) return Object.keys(value).length === 0;
    return value === undefined || value === null;
  },

  debounce(run: (...args: unknown[]) => unknown, delay: number) {
    let timer: number | undefined;
    return function (this: unknown, ...args: unknown[]): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => run.apply(this, args), delay);
    };
  },
};
