// The bits of src/sim/events.rs.

export const SHIFT = 1;
export const TURN = 1 << 1;
export const SOFT_DROP = 1 << 2;
export const HARD_DROP = 1 << 3;
export const HOLD = 1 << 4;
export const LOCK = 1 << 5;
export const CLEAR = 1 << 6;
export const SPAWN = 1 << 7;
export const LEVEL_UP = 1 << 8;
export const APPLE = 1 << 9;
export const UNDO = 1 << 10;
export const OVER = 1 << 11;
export const STALL = 1 << 12;
