// Each season's night, from dusk to dawn.

/**
 * A level, then its sky from top to horizon as RGB, in the dark theme and the light, then how much shows of the stars,
 * the green lights, the violet ones and the moon. Levels between two hours mix them.
 * @typedef {[number, string, string, number[]]} Hour
 */

export const LAST_LEVEL = 13;

/** @type {Record<string, Hour[]>} */
export const HOURS = {
  winter: [
    [1, '1d1a55 472560 823654', 'cdd6fb ecd3f0 ffd0c4', [0.15, 0, 0, 0]],
    [3, '0a1238 152258 2c2c72', 'bfd2f8 cbd8fb d9d5fa', [0.8, 0, 0, 0.9]],
    [5, '06122c 08263c 0d3a4c', 'bfdcf2 c6e8ee cdeee8', [1, 1, 0, 0]],
    [8, '0d0e32 151a48 122f55', 'd2d8fa d9dcfa cbe2f6', [1, 0.55, 1, 0]],
    [10, '071a44 0d2f66 1c4a80', 'b9d8fa c4e2fc d6eeff', [0.5, 0, 0.15, 0.7]],
    [13, '173a70 4e3060 843822', 'c2e0fc ffdfdc ffe6a8', [0, 0, 0, 0]],
  ],
  spring: [
    [1, '2c1850 55245c 7c3058', 'e6d8fb fbd9ec ffe6dc', [0.15, 0, 0, 0]],
    [5, '170f3a 281a56 43276c', 'd6d4fb e8d8fa fadcf0', [1, 0, 0, 0.9]],
    [9, '121a44 1c2c5a 24445c', 'c8e2fb dceefa e2f6e0', [0.7, 0, 0.3, 0.6]],
    [13, '2a2c6c 5a2c60 803440', 'd0e6fd ffe0ea fff0c4', [0, 0, 0, 0]],
  ],
  summer: [
    [1, '06384a 1c4446 6c4018', '94e0f6 c4f2ea fff2b0', [0.1, 0, 0, 0]],
    [5, '031e30 05323e 0a4640', '9cd8fa b0ecf2 d4f8dc', [1, 0, 0, 0.9]],
    [9, '04223c 083858 0e4660', 'a4e8ee c8f4e0 f2fac0', [0.7, 0, 0, 0.6]],
    [13, '0a3e62 3c4040 743c14', 'a8e4fa fff0c0 ffe098', [0, 0, 0, 0]],
  ],
  autumn: [
    [1, '301430 5a2226 7c3814', 'fbd2ac fde0b8 fff0c8', [0.15, 0, 0, 0]],
    [5, '180c1c 2c1424 4a2020', 'f0cfc4 f8d8bc fde4bc', [1, 0, 0, 1]],
    [9, '141228 26203a 443038', 'dcd6e4 eedcd0 fae8cc', [0.6, 0, 0, 0.7]],
    [13, '34244c 622a30 744010', 'f8dcc0 ffe4b0 fff2b8', [0, 0, 0, 0]],
  ],
};
