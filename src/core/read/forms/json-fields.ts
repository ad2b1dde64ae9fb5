import { findNodeAtOffset, modify, type Node, parseTree } from 'jsonc-parser';
import { AXES, NAMES, POINT } from '../locate/assignments';
import type { Pair, Stated } from '../locate/block';
import { type KeyName, type Keys, PARSERS } from '../text/keys';
import { refuse, type Role, ROLES } from '../text/problem';
import type { Numeral, Span, TextEdit } from '../text/span';

/** The keys that JSON has a field for. */
const FIELDS = ['walls', 'costs', 'moves', 'corners'] as const;

const valueOf = (objects: Node[], names: string): Node | undefined => {
  const pattern = new RegExp(`^(?:${names})$`, 'i');
  const properties = objects.flatMap(({ children = [] }) => children);
  return properties.find(({ children }) => pattern.test(children?.[0].value as string))?.children?.[1];
};

/** The fields of a JSON text. Its grids are left out of what is parsed, as a node for each cell would take too long. */
export class JsonFields {
  private readonly short: string;
  private readonly root?: Node;
  /** Where each grid's stand-in is in the short text. */
  private readonly standIns: number[] = [];

  constructor(
    text: string,
    private readonly whole: Span,
    private readonly grids: Span[],
  ) {
    let [short, from] = ['', whole.from];
    for (const grid of grids) {
      short += text.slice(from, grid.from);
      this.standIns.push(short.length);
      [short, from] = [`${short}0`, grid.to];
    }
    this.short = short + text.slice(from, whole.to);
    this.root = parseTree(this.short, [], { allowTrailingComma: true });
  }

  /** What the objects that hold a grid say of it, the nearest first. Fields of other objects are not about it. */
  statedFor(grid: number, given: Keys): Stated {
    const objects = this.holders(grid);
    const keys: Keys = Object.fromEntries(
      FIELDS.map((name) => {
        const node = valueOf(objects, name);
        // `"walls": [1, 7]` lists symbols, and `"walls": [[1, 7]]` does not.
        const items = node?.children?.map((item) => item.value as string | undefined);
        const value: unknown = items?.every((item) => item !== undefined) ? items.join() : node?.value;
        return [name, value === undefined ? value : PARSERS[name](`${value as string}`)];
      }),
    );
    const [rows, cols] = ['rows', 'cols|columns'].map((names) => this.numeral(valueOf(objects, names)));
    const [height, width] = ['height', 'width'].map((names) => this.numeral(valueOf(objects, names)));
    const [start, goal] = ROLES.map((role) => (given[role] ? undefined : this.endpoint(objects, role)));
    const numbered = (start ?? goal) && {
      start: start?.pairs,
      goal: goal?.pairs,
      isOrdered: (start ?? goal)?.isOrdered,
    };
    return {
      keys,
      numbered,
      header: rows && cols && [rows, cols],
      extent: height && width && [height, width],
    };
  }

  writeKey(grid: number, name: KeyName, value: string): TextEdit[] | undefined {
    const [holder] = this.holders(grid);
    if (!FIELDS.some((field) => field === name) || !holder) return undefined;
    const object = this.short.slice(holder.offset, holder.offset + holder.length);
    const space = /^\{(\s*)/.exec(object)?.[1] ?? '';
    return modify(object, [name], name === 'moves' ? +value : value, { getInsertionIndex: () => 0 }).map(
      ({ offset, length, content }) => ({
        from: this.placeOf(holder.offset + offset),
        to: this.placeOf(holder.offset + offset + length),
        text: length ? content : space + content + (space ? '' : ' '),
      }),
    );
  }

  private holders(grid: number): Node[] {
    const objects = [];
    for (let node = this.root && findNodeAtOffset(this.root, this.standIns[grid]); node; node = node.parent) {
      if (node.type === 'object') objects.push(node);
    }
    return objects;
  }

  /** From an offset in the short text to the same place in the document. */
  private placeOf(offset: number): number {
    const before = this.standIns.findLastIndex((standIn) => standIn < offset);
    return before < 0 ? this.whole.from + offset : this.grids[before].to + offset - this.standIns[before] - 1;
  }

  private numeral(node?: Node): Numeral | undefined {
    const isQuoted = node?.type === 'string' && /^-?\d+$/.test(node.value as string);
    if (!node || !(isQuoted || Number.isInteger(node.value))) return undefined;
    const from = this.placeOf(node.offset);
    return { from: from + +isQuoted, to: from + node.length - +isQuoted, value: Number(node.value) };
  }

  /** `[1, 2]`, `{"x": 2, "y": 1}` or a list of either; or `startRow` and `startCol`. */
  private endpoint(objects: Node[], role: Role): { pairs: Pair[]; isOrdered: boolean } | undefined {
    const pairIn = (holders: Node[], prefix: string): Pair[] => {
      const [row, col] = AXES.map((axis) => this.numeral(valueOf(holders, prefix + axis)));
      return row && col ? [[row, col]] : [];
    };
    const pairsIn = (node: Node): Pair[] => {
      const { type, children = [] } = node;
      const [row, col] = children.slice(0, 2).map((child) => this.numeral(child));
      if (type === 'object') return pairIn([node], '');
      return row && col && children.length === 2 ? [[row, col]] : children.flatMap(pairsIn);
    };
    const value = valueOf(objects, NAMES[role] + POINT);
    const pairs = value ? pairsIn(value) : pairIn(objects, NAMES[role]);
    if (value?.children && pairs.length === 0)
      refuse(
        'bad-position',
        { from: this.placeOf(value.offset), to: this.placeOf(value.offset + value.length) },
        role,
      );
    const isOrdered = !value || value.type === 'object' || value.children?.[0].type === 'object';
    return pairs.length ? { pairs, isOrdered } : undefined;
  }
}
