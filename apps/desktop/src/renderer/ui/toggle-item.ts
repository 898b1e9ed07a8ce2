/** Returns `items` without `item` if it is present, and otherwise with `item` appended. */
export const toggleItem = <Item>(items: Item[], item: Item) =>
  items.includes(item) ? items.filter((candidate) => candidate !== item) : [...items, item];
