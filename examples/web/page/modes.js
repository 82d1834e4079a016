/* exported modes, levelOf */
'use strict';

/**
 * @typedef {object} Mode
 * @property {string} folder Where it is stored. The folder gives each mode its own game and best scores.
 * @property {boolean} [isFibonacci]
 * @property {boolean} [hasWalls]
 * @property {number} [charges] How many of each power-up a new game has.
 */

/** By the values of the page's menu. @type {Record<string, Mode>} */
const modes = {
    classic: { folder: '' },
    fibonacci: { folder: 'fibonacci/', isFibonacci: true },
    walls: { folder: 'walls/', hasWalls: true },
    'power-ups': { folder: 'power-ups/', charges: 3 },
};

/**
 * @param {Mode} mode
 * @param {number} size
 * @param {boolean} classicOdds
 * @returns {Level}
 */
function levelOf({ isFibonacci = false, hasWalls = false, charges = 0 }, size, classicOdds) {
    // With a second wall on 4×4, even the search ends at about 128.
    const diagonal = !hasWalls ? [] : size > 4 ? [1, size - 2] : [1];
    return { size, classicOdds, isFibonacci, charges, walls: diagonal.map((index) => ({ row: index, column: index })) };
}
