// The colours of the pictures.

export const NIGHT = "#161a26";
export const WHITE = "#ffffff";
/** Dims the cells that are on show a second time. */
export const VEIL = "#161a26a8";

export const TILE = "#f4ecda";
export const TWIN_TILE = "#b4e4cf";
export const MIRRORED_TILE = "#ddd3f2";
export const GROUT = "#a89d87";
export const PENCIL = "#4e4f53";

/** The cell that is touched, or its group; and the cells round it. */
export const LIT_TILE = "#a9d8ff";
export const NEIGHBOUR_TILE = "#d8ecff";

export const GOLD = "#ffd23f";
export const LIME = "#45f0c0";
/** Only a win is gold. */
export const THREADS = { solid: GOLD, dotted: LIME, grey: "#a3abc0", greyDotted: "#a3abc0" };
export const SEAMS = ["#5fd0b4", "#c3a1f7", "#e9c58b"];

export const STONE = { red: "#fb5d4c", blue: "#1f4fc4" };
export const ON_STONE = { red: NIGHT, blue: WHITE };
export const PALE_STONE = { red: "#f7ab9b", blue: "#7590cf" };
