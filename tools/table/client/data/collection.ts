/** Like a Map, but it iterates its values. It has no index and no length. */
export class Collection<T> {
  private readonly byId = new Map<string, T>();

  get size(): number {
    return this.byId.size;
  }
  get contents(): T[] {
    return [...this.byId.values()];
  }
  [Symbol.iterator](): Iterator<T> {
    return this.byId.values();
  }
  get(id: string | null): T | undefined {
    return id === null ? undefined : this.byId.get(id);
  }
  getName(name: string): T | undefined {
    return this.find((value) => Reflect.get(Object(value), "name") === name);
  }
  has(id: string): boolean {
    return this.byId.has(id);
  }
  set(id: string, value: T): void {
    this.byId.set(id, value);
  }
  delete(id: string): void {
    this.byId.delete(id);
  }
  find(test: (value: T) => unknown): T | undefined {
    return this.contents.find(test);
  }
  filter(test: (value: T) => unknown): T[] {
    return this.contents.filter(test);
  }
  some(test: (value: T) => unknown): boolean {
    return this.contents.some(test);
  }
  map<U>(change: (value: T) => U): U[] {
    return this.contents.map(change);
  }
  forEach(visit: (value: T) => void): void {
    this.contents.forEach(visit);
  }
}
