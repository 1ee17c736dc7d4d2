// Tiled JSON maps from plans, which are rows of text with a mark for each cell.

/** @type {(text: string) => string[]} */
export const readPlan = (text) => text.trim().split("\n");

/** The centres of the cells that have a mark. @type {(plan: string[], mark: string, side: number) => {x: number, y: number}[]} */
export const cellCentres = (plan, mark, side) =>
  plan.flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === mark ? [{ x: (x + 0.5) * side, y: (y + 0.5) * side }] : [])),
  );

/** The file of an orthogonal map as large as the plan. @type {(plan: string[], side: number, tilesets: object[], layers: object[]) => Buffer} */
export function tiledMap(plan, side, tilesets, layers) {
  const size = { width: plan[0].length, height: plan.length };
  const map = {
    type: "map",
    version: "1.8",
    orientation: "orthogonal",
    backgroundcolor: "#070620",
    ...size,
    tilewidth: side,
    tileheight: side,
    tilesets,
    layers: layers.map((layer) => ({ ...layer, ...("data" in layer && size), opacity: 1, visible: true })),
  };
  return Buffer.from(`${JSON.stringify(map)}\n`);
}
