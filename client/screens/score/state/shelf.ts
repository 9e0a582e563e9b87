/** Whose work, in which project. */
export interface Seat {
  user: number;
  project: string;
}

/**
 * Things kept in this browser for one seat. Each has a key of its own, so two tabs never overwrite each other's, and
 * is written before the call returns, so closing the tab at once loses nothing.
 */
export class Shelf<Value> {
  readonly prefix: string;
  /** What the browser refused to store, as when its storage is full. It lasts as long as the tab. */
  readonly unstored = new Map<string, Value>();

  constructor(name: string, { user, project }: Seat) {
    this.prefix = `banca-${name}:${user}:${project}:`;
  }

  get(key: string): Value | undefined {
    try {
      return this.unstored.get(key) ?? JSON.parse(localStorage.getItem(this.prefix + key) ?? 'null') ?? undefined;
    } catch {
      return undefined;
    }
  }

  all(): Value[] {
    const stored = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
    const keys = new Set([...stored.map((key) => key.slice(this.prefix.length)), ...this.unstored.keys()]);
    return [...keys].flatMap((key) => this.get(key) ?? []);
  }

  set(key: string, value: Value): void {
    try {
      localStorage.setItem(this.prefix + key, JSON.stringify(value));
      this.unstored.delete(key);
    } catch {
      this.unstored.set(key, value);
    }
  }

  delete(key: string): void {
    localStorage.removeItem(this.prefix + key);
    this.unstored.delete(key);
  }
}
