import assert from 'node:assert/strict';
import { arrows, nativeGame, open, openWith, pageTest, press, shownGame, start, type } from './page.mjs';

/** @import {Page} from 'playwright-core' */

/** @type {Record<number, string>} */
const palette = {
    0: '56,64,129',
    2: '135,200,116',
    4: '95,149,212',
    8: '139,89,177',
    16: '229,195,81',
    32: '202,77,64',
    64: '108,129,112',
    128: '207,126,63',
    256: '82,125,124',
    512: '191,76,134',
    1024: '119,41,92',
    2048: '118,179,194',
    4096: '52,63,79',
    8192: '67,77,155', // rgba(70,80,161,0.8) over an empty cell.
};

/**
 * The colours at points of the 500×500 board; "clear" where nothing is drawn.
 * @param {Page} page
 * @param {number[][]} points
 */
function coloursAt(page, points) {
    return page.evaluate((places) => {
        const canvas = document.getElementsByTagName('canvas')[0];
        const { data, width } = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')).getImageData(
            0,
            0,
            canvas.width,
            canvas.height,
        );
        return places.map((place) => {
            const [x, y] = place.map((units) => Math.floor((units * width) / 500));
            const pixel = data.slice(4 * (y * width + x), 4 * (y * width + x + 1));
            return pixel[3] === 0 ? 'clear' : pixel.slice(0, 3).join();
        });
    }, points);
}

/** @type {(page: Page, y: number, xs: number[]) => Promise<string[]>} */
const coloursAlong = (page, y, xs) =>
    coloursAt(
        page,
        xs.map((x) => [x, y]),
    );

/** Whether each cell has its tile's colour, just under its top edge. @param {Page} page */
async function isSettled(page) {
    const { board } = await shownGame(page);
    const pitch = 495 / board.length;
    const points = board.flatMap((values, row) => values.map((_, column) => [(column + 0.5) * pitch, row * pitch + 8]));
    const expected = board.flat().flatMap((value) => palette[value].split(',').map(Number));
    const drawn = (await coloursAt(page, points)).flatMap((colour) => colour.split(',').map(Number));
    return drawn.length === expected.length && drawn.every((level, i) => Math.abs(level - expected[i]) <= 1);
}

/** Time then passes only by `page.clock.runFor`. @param {Page} page */
async function stopTime(page) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1_000_000);
}

pageTest('tiles have their colours, with 5-pixel gaps on 500×500', async (page) => {
    await openWith(page, '0 2 4 8/16 32 64 128/256 512 1024 2048/4096 8192 0 0');
    assert.ok(await isSettled(page));
    const box = await page.locator('canvas').boundingBox();
    assert.deepEqual([box?.width, box?.height], [500, 500]);
    const edges = await coloursAlong(page, 20, [4, 5, 494, 495]);
    assert.deepEqual(edges, ['clear', palette[0], palette[8], 'clear']);
});

pageTest('a turn slides, then swells the merged tile and grows the new one', async (page) => {
    await stopTime(page);
    await openWith(page, '8 0 8/0 0 0/0 0 0');
    await press(page, 'l');
    await page.clock.runFor(40);
    assert.deepEqual(await coloursAlong(page, 10, [250, 480]), [palette[8], palette[0]]);

    await page.clock.runFor(120);
    const { board } = await shownGame(page);
    const spawn = board.flat().findIndex((value) => value === 2 || value === 4);
    const [x, y] = [(spawn % 3) * 165 + 85, Math.floor(spawn / 3) * 165 + 85];
    assert.deepEqual(
        await coloursAt(page, [
            [85, 2],
            [x, y - 75],
            [x + 30, y],
        ]),
        [palette[16], palette[0], palette[board.flat()[spawn]]],
    );

    await page.clock.runFor(100);
    assert.ok(await isSettled(page));
});

pageTest('an undo slides the tiles back', async (page) => {
    await stopTime(page);
    await openWith(page, '0 0 8/0 0 0/0 0 0');
    await press(page, 'l');
    await page.clock.runFor(260);
    await page.keyboard.press('u');
    await page.clock.runFor(200);
    assert.deepEqual(await coloursAlong(page, 10, [20, 300, 480]), [palette[0], palette[8], palette[0]]);
    await page.clock.runFor(60);
    assert.ok(await isSettled(page));
});

pageTest('a removed tile shrinks, swapped tiles slide, and undo shows each backwards', async (page) => {
    /** @type {(keys: string, y: number, xs: number[], halfway: number[]) => Promise<void>} */
    const check = async (keys, y, xs, halfway) => {
        await type(page, keys);
        await page.clock.runFor(128);
        const expected = halfway.map((value) => palette[value]);
        assert.deepEqual(await coloursAlong(page, y, xs), expected, keys);
        await page.clock.runFor(140);
        assert.ok(await isSettled(page), keys);
    };
    await stopTime(page);
    await openWith(page, '8 0 32/0 0 0/0 0 0', { mode: 'power-ups', removes: 1, swaps: 1 });
    await check('1 Enter', 58, [20, 85], [0, 8]);
    await check('u', 58, [20, 85], [0, 8]);
    await check('2 Enter d d Enter', 10, [20, 170, 330, 480], [0, 32, 8, 0]);
    await check('u', 10, [20, 170, 330, 480], [0, 32, 8, 0]);
});

pageTest('input faster than the animation is all played, and every tile ends in place', async (page) => {
    const moves = 'ldrdlu'.repeat(10);
    await stopTime(page);
    await open(page);
    await start(page);
    await page.evaluate(
        (keys) => {
            for (const key of keys) document.dispatchEvent(new KeyboardEvent('keydown', { key }));
        },
        [...moves].map((move) => arrows[move]),
    );
    assert.deepEqual(await shownGame(page), nativeGame(moves));
    assert.equal(await isSettled(page), false);
    await page.clock.runFor(260);
    assert.ok(await isSettled(page));
});

pageTest(
    'with reduced motion, a turn is drawn at once',
    async (page) => {
        await stopTime(page);
        await openWith(page, '8 0 8/0 0 0/0 0 0');
        await press(page, 'l');
        assert.equal((await shownGame(page)).score, 16);
        assert.ok(await isSettled(page));
    },
    { reducedMotion: 'reduce' },
);

pageTest(
    'on a dense phone screen the page fits, the canvas is sharp, and six digits stay in their cell',
    async (page) => {
        await openWith(page, `131072${' 0'.repeat(9)}${`/0${' 0'.repeat(9)}`.repeat(9)}`);
        const sizes = await page
            .locator('canvas')
            .evaluate((/** @type {HTMLCanvasElement} */ canvas) => [
                document.documentElement.scrollWidth,
                canvas.clientWidth,
                canvas.width,
            ]);
        assert.deepEqual(sizes, [360, 336, 1008]);
        const box = await page.locator('canvas').boundingBox();
        await page.locator('.score b').evaluateAll((scores) => scores.forEach((b) => (b.textContent = '8888888')));
        assert.deepEqual(await page.locator('canvas').boundingBox(), box, 'long scores do not move the board');

        const points = Array.from({ length: 120 * 24 }, (_, i) => [(i % 120) / 2, 15 + Math.floor(i / 120)]);
        const colours = await coloursAt(page, points);
        const inked = points.filter((_, i) => colours[i] === '255,255,255').map(([x]) => x);
        assert.ok(Math.min(...inked) > 6 && Math.max(...inked) < 48.5, 'the number is inside the cell');
        assert.ok(Math.max(...inked) - Math.min(...inked) > 33, 'and fills it');
    },
    { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3 },
);
