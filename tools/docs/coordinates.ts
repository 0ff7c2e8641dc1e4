// The manual's picture of the two coordinate systems.

const [COLUMNS, ROWS, CELL] = [3, 3, 64];
const [TOP, LEFT, PANEL] = [44, 40, 270];

function label(x: number, y: number, text: string): string {
  return `<text x="${x}" y="${y}" dy="0.35em">${text}</text>`;
}

/** A grid with the coordinates in each cell, and an arrow in the direction of y. */
function drawGrid(title: string, isUpward: boolean): string {
  const cells = Array.from({ length: COLUMNS * ROWS }, (_, cell) => {
    const [x, row] = [cell % COLUMNS, Math.floor(cell / COLUMNS)];
    const y = isUpward ? ROWS - 1 - row : row;
    const [left, top] = [LEFT + x * CELL, TOP + row * CELL];
    const box = `x="${left}" y="${top}" width="${CELL}" height="${CELL}"`;
    return `<rect ${box} fill="${x + y === 0 ? "#ffe1a8" : "#fff"}" stroke="#555"/>` +
      label(left + CELL / 2, top + CELL / 2, `(${x}, ${y})`);
  });
  const [from, to] = isUpward ? [TOP + ROWS * CELL, TOP + 24] : [TOP, TOP + ROWS * CELL - 24];
  const back = isUpward ? 9 : -9;
  const arrow = `M20 ${from}V${to}m-5 ${back}l5 ${-back}l5 ${back}`;
  return label(LEFT + COLUMNS * CELL / 2, TOP / 2, title) + cells.join("") +
    `<path d="${arrow}" fill="none" stroke="#000" stroke-width="2"/>` +
    label(20, to - 1.6 * back, "y");
}

export function drawCoordinates(): string {
  const [width, height] = [2 * PANEL, TOP + ROWS * CELL + 16];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="15" text-anchor="middle">
<rect width="100%" height="100%" fill="#fff"/>
${drawGrid("Maze: y counts upward", true)}
<g transform="translate(${PANEL} 0)">${drawGrid("TileMap: y counts downward", false)}</g>
</svg>
`;
}
