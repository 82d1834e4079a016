/* exported modes, levelPack */
'use strict';

/**
 * Every game is played on a level, in the library's text form.
 * @typedef {object} Mode
 * @property {'sized' | 'level' | 'pasted'} kind The player picks a size, or the level is fixed, or it is pasted.
 * @property {BrowserStorage} storage Its folder gives each mode its own games and best scores.
 * @property {(size?: number, hasClassicOdds?: boolean, seed?: bigint) => string} level
 * @property {string} [bestKey] The library's option of that name.
 * @property {string} [title]
 * @property {string} [tip]
 */

/**
 * @param {string} folder
 * @returns {Mode}
 */
function sizedMode(folder, { settings = '', spawns = [2, 4], hasWalls = false } = {}) {
    function level(size = 4, hasClassicOdds = false, seed = 0n) {
        const grid = Array.from({ length: size }, () => Array(size).fill('.'));
        // With a second wall on 4×4, even the coach ends at about 128.
        if (hasWalls) for (const index of size > 4 ? [1, size - 2] : [1]) grid[index][index] = '#';
        const odds = `spawns: ${spawns[0]} x${hasClassicOdds ? 9 : 1}, ${spawns[1]} x1`;
        return [settings, odds, `seed: ${seed}`, ...grid.map((row) => row.join(' '))].join('\n');
    }
    return { kind: 'sized', storage: new BrowserStorage(folder), level };
}

/** By the values of the page's menu. @type {Record<string, Mode>} */
const modes = {
    classic: sizedMode(''),
    fibonacci: sizedMode('fibonacci/', { settings: 'tiles: fibonacci', spawns: [1, 2] }),
    walls: sizedMode('walls/', { hasWalls: true }),
    // A game of release 1.1 may be taken up in the middle, and with a `bestKey` its score still counts.
    'power-ups': { ...sizedMode('power-ups/', { settings: 'removes: 3\nswaps: 3' }), bestKey: 'best' },
    pasted: { ...sizedMode('pasted/'), kind: 'pasted' },
};

/** The easiest first. A file's first two remarks are its title and its tip. @type {Mode[]} */
const levelPack = levelTexts.map((text) => {
    const [title, tip] = text.split('\n').map((line) => line.replace('//', '').trim());
    const storage = new BrowserStorage(`levels/${title.toLowerCase().replace(/\W+/g, '-')}/`);
    return { kind: 'level', storage, level: () => text, title, tip };
});
