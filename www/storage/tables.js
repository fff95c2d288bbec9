import { Table } from './table.js';

/** A set of tables that are stored together, those of newer versions included. */
export class Tables {
  /** @type {Map<string, Table<any>>} */
  #byName = new Map();
  /** @type {(page: string) => void} */
  #save = () => {};

  /**
   * @template Row
   * @param {import('./table.js').Schema<Row>} schema
   */
  make(schema) {
    const table = new Table(schema);
    table.save = (page) => this.#save(page);
    this.#byName.set(schema.name, table);
    return table;
  }

  /** @param {string} name */
  find(name) {
    return this.#byName.get(name);
  }

  /**
   * If this version has no such table, all of its rows stay unread.
   * @param {string} name
   * @returns {Table<any>}
   */
  findOrMake(name) {
    const unreadable = { columns: 0, key: String, page: String, join: Object, write: () => [], read: () => undefined };
    return this.find(name) ?? this.make({ name, ...unreadable });
  }

  all() {
    return [...this.#byName.values()];
  }

  /** @param {(page: string) => void} save */
  saveWith(save) {
    this.#save = save;
  }
}
