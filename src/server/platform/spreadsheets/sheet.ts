export type Cell = string | number | null;
export type Sheet = { headings: string[]; rows: Cell[][] };
export type NamedSheet = Sheet & { name: string };

export function sheetOf<Item>(
  items: Item[],
  columns: [heading: string, cell: (item: Item) => Cell][],
): Sheet {
  return {
    headings: columns.map(([heading]) => heading),
    rows: items.map((item) => columns.map(([, cell]) => cell(item))),
  };
}
