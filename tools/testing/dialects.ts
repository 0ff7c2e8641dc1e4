/** A small file of each kind that people write, with its size, its ends, and the moves of its route. */
export const DIALECTS: Record<string, [text: string, facts: string, options?: object]> = {
  "a size above the grid": ["3 4\n#S##\n#..#\n##G#\n", "4x3 (1, 2) (2, 0) 3"],
  "a size and places above a matrix": [
    "3,4\n1,1\n1,2\n1,1,1,1\n1,0,0,1\n1,1,1,1\n",
    "4x3 (1, 1) (2, 1) 1",
    { from: { row: 1, column: 1 }, to: { row: 1, column: 2 } },
  ],
  "a size above digits": ["4\n2011\n1001\n1101\n1103\n", "4x4 (0, 3) (3, 0) 6"],
  "dashes for floor": ["#S###\n#---#\n###E#\n", "5x3 (1, 2) (3, 0) 4"],
  "o for floor": ["#S###\n#ooo#\n###E#\n", "5x3 (1, 2) (3, 0) 4"],
  "digits for floor": ["#S###\n#132#\n###E#\n", "5x3 (1, 2) (3, 0) 4"],
  "stars for floor": ["#S###\n#***#\n###E#\n", "5x3 (1, 2) (3, 0) 4", { floor: "*" }],
  "symbols of its own": ["HH?HI\nH,;;I\nH!III\n", "5x3 (2, 2) (1, 0) 3", {
    wall: "HI",
    floor: [",", ";"],
    entrance: "?",
    exit: "!",
  }],
  "letters between commas": ["W,S,W,W\nW,c,c,W\nW,W,c,E\nW,W,W,W\n", "4x4 (1, 3) (3, 1) 4"],
  "words between semicolons": ["rock;in;rock\nrock;path;out\n", "3x2 (1, 1) (2, 0) 2", {
    wall: "rock",
    floor: "path",
    entrance: "in",
    exit: "out",
  }],
  "a sheet under a title and an empty row": ['Report\n""\n#,S,#\n#,,E\n', "3x2 (1, 1) (2, 0) 2"],
  "a sheet with empty floor": ["#,S,#,#\n#,,,#\n#,#,E,#\n", "4x3 (1, 2) (2, 0) 3"],
  "emoji": ["🧱🐭🧱🧱\n🧱⬜️⬜️🧱\n🧱🧱🧀🧱\n", "4x3 (1, 2) (2, 0) 3"],
  "a matrix whose 0 is a wall": ["0 2 0 0\n0 1 1 0\n0 0 3 0\n", "4x3 (1, 2) (2, 0) 3", { wall: 0 }],
  "two gaps in the rim": ["#####\n..#.#\n#....\n#####\n", "5x4 (0, 2) (4, 1) 5"],
  "tiles that are printed twice": ["██  ████\n██    ██\n████  ██\n", "4x3 (1, 2) (2, 0) 3"],
  "a row that was stripped": ["#####\n\n#####\n", "5x3 (0, 1) (4, 1) 4"],
  "JSON": ['{"size": [2, 3], "map": [[2, 1, 3],\n[0, 0, 0]]}\n', "3x2 (0, 1) (2, 1) 4", {
    wall: 1,
  }],
  "JSON strings": ['[\n"#S##",\n"#  E",\n"####"\n]\n', "4x3 (1, 2) (3, 1) 3"],
  "Python": [
    "# level [1]\nmaze = [\n  ['S', '#'],  # top\n  [' ', 'E'],\n]\n",
    "2x2 (0, 1) (1, 0) 2",
  ],
  "numpy": ["[[1 0 1]\n [1 0 0]\n [1 1 1]]\n", "3x3 (1, 2) (2, 1) 2"],
  "C": ["const char m[2][2] = { /* {} */\n  {2, 1},\n  {0, 3}\n};\n", "2x2 (0, 1) (1, 0) 2"],
  "a hex digit a cell": ["B93\nC6E\n\n0,0\n2,1\nSENES\n", "3x2 (0, 1) (2, 0) 5"],
  "passages as bits in another order": ["2,6,10\n5,9,1\n", "3x2 (0, 1) (2, 0) 5", {
    from: 0,
    to: 5,
  }],
  "a micromouse .num": [
    "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n",
    "2x2 (0, 0) (1, 0) 3",
    { from: 2, to: 3 },
  ],
  "two matrices": ["2 3\n1 0 1\n0 1 1\n\n0 0 0\n1 1 1\n", "3x2 (0, 1) (2, 0) 5", {
    from: 0,
    to: 5,
  }],
  "box drawing": [
    "╷   ┌───────┐\n│   │       │\n│   ╵   ╷   │\n│       │   │\n└───────┘   ╵\n",
    "3x2 (0, 1) (2, 0) 5",
  ],
  "close box drawing": ["╷ ┌───┐\n│ ╵ ╷ │\n└───┘ ╵\n", "3x2 (0, 1) (2, 0) 5"],
  "underscores": ["   ___\n| |   |\n|___| |\n", "3x2 (0, 1) (2, 0) 5"],
  "Clew's text with a solve in it": [
    "#e###\n#**-#\n##*.#\n##x##\nSolved in 4 moves (tiles); bfs took 6 steps.\n",
    "5x4 (1, 3) (2, 0) 4",
  ],
};
