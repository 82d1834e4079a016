import assert from 'node:assert/strict';
import {
    askWith,
    chooseMode,
    hint,
    openLink,
    openWith,
    pageTest,
    phone,
    pressQuickly,
    shownGame,
    start,
    type,
} from './page.mjs';

/** Notes each number of the canvas's last picture: its centre as a share of the side, its size, and its colours. */
function watchCanvas(page) {
    return page.addInitScript(() => {
        function before(method, note) {
            const draw = CanvasRenderingContext2D.prototype[method];
            CanvasRenderingContext2D.prototype[method] = function (...args) {
                const { a: scale, e: x, f: y } = this.getTransform();
                note(this, { x: x / this.canvas.width, y: y / this.canvas.height }, scale, ...args);
                draw.apply(this, args);
            };
        }
        before('clearRect', ({ canvas }) => Object.assign(canvas, { numbers: [] }));
        before('fill', ({ canvas, fillStyle }, place) => (canvas.lastShape = { ...place, fill: fillStyle }));
        before('fillText', (context, place, scale, text, _x, _y, room) => {
            const { width, actualBoundingBoxAscent } = context.measureText(text);
            context.canvas.numbers.push({
                ...place,
                text,
                width: (scale * Math.min(width, room)) / context.canvas.width,
                pixelsHigh: (scale * actualBoundingBoxAscent) / devicePixelRatio,
                fill: context.canvas.lastShape.fill,
                ink: context.fillStyle,
            });
        });
    });
}

const drawnNumbers = (page) => page.evaluate(() => document.getElementById('canvas').numbers);
const drawn = async (page, text) => (await drawnNumbers(page)).find((number) => number.text === text);

/** Whether the picture has the board's numbers and no others, each in the middle of its cell. */
async function isSettled(page) {
    const { board } = await shownGame(page);
    const side = Math.max(board.length, board[0].length);
    const numbers = await drawnNumbers(page);
    const isAtHome = ({ x, y, text }) => {
        const place = [(y - 0.5) * side + (board.length - 1) / 2, (x - 0.5) * side + (board[0].length - 1) / 2];
        const [row, column] = place.map(Math.round);
        return Math.hypot(place[0] - row, place[1] - column) < 0.06 && board[row]?.[column] === Number(text);
    };
    return numbers.length === board.flat().filter(Boolean).length && numbers.every(isAtHome);
}

/** WCAG's contrast of two colours, each "#rrggbb" or "rgba(...)". */
function contrastOf(...colours) {
    const [darker, lighter] = colours
        .map((colour) => (colour[0] === '#' ? [...Buffer.from(colour.slice(1), 'hex')] : colour.match(/\d+/g)))
        .map((levels) => levels.map((level) => (level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4)))
        .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
        .sort((a, b) => a - b);
    return (lighter + 0.05) / (darker + 0.05);
}

function gridOf(values) {
    const rowOf = (row) => Array.from({ length: 10 }, (_, column) => values[10 * row + column] ?? 0).join(' ');
    return Array.from({ length: 10 }, (_, row) => rowOf(row)).join('/');
}

pageTest(
    'at 10×10 on a dense phone every number is legible, and each tile up to the goal has its own colour',
    async (page) => {
        const doubling = Array.from({ length: 17 }, (_, index) => 2 << index);
        const fibonacci = [1, 2];
        while (fibonacci.at(-1) < 4181) fibonacci.push(fibonacci.at(-1) + fibonacci.at(-2));
        await watchCanvas(page);
        for (const [mode, level, goal] of [
            ['classic', gridOf(doubling), 2048],
            ['fibonacci', `tiles: fibonacci/${gridOf(fibonacci)}`, 2584],
        ]) {
            await openWith(page, level, mode);
            const numbers = await drawnNumbers(page);
            for (const { text, fill, ink, width, pixelsHigh } of numbers) {
                assert.ok(contrastOf(fill, ink) >= 4.5, `the contrast of ${text}`);
                assert.ok(width < 0.09 && pixelsHigh >= 7, `${text} is ${width} wide and ${pixelsHigh} high`);
            }
            const count = numbers.findIndex(({ text }) => Number(text) === goal) + 2;
            assert.ok(count >= 12);
            assert.equal(new Set(numbers.slice(0, count).map(({ fill }) => fill)).size, count, mode);
        }
        const density = await page.locator('#canvas').evaluate((canvas) => canvas.width / canvas.clientWidth);
        assert.equal(density, 3);
    },
    { ...phone, deviceScaleFactor: 3 },
);

pageTest(
    'turns and power-ups are shown in motion, undo shows them backwards, and fast input ends in place',
    async (page) => {
        /** How a number looks a little after the keys. Then all must come to rest. */
        async function during(keys, milliseconds, text) {
            await type(page, keys);
            await page.clock.runFor(milliseconds);
            const number = await drawn(page, text);
            await page.clock.runFor(300);
            assert.ok(await isSettled(page), keys);
            return number;
        }
        await watchCanvas(page);
        await page.clock.install({ time: 0 });
        await page.clock.pauseAt(1_000_000);
        await openLink(page, 'removes: 1\nswaps: 1\n8 . . 32\n. . . .\n64 64 . 16');
        assert.ok(await isSettled(page));
        const [left, right] = [await drawn(page, '8'), await drawn(page, '32')];
        const isOnItsWay = ({ x }) => x > left.x + 0.02 && x < right.x - 0.02;

        assert.ok(isOnItsWay(await during('2 Enter d d d Enter', 120, '8')), 'swapped tiles slide');
        assert.ok(isOnItsWay(await during('u', 120, '32')), 'and slide back');
        assert.ok((await during('1 Enter', 120, '8')).pixelsHigh < 0.8 * left.pixelsHigh, 'a removed tile shrinks');
        assert.ok((await during('u', 120, '8')).pixelsHigh < 0.8 * left.pixelsHigh, 'and grows back');

        const swollen = await during('a', 160, '128');
        assert.ok(swollen.pixelsHigh > 1.05 * (await drawn(page, '128')).pixelsHigh, 'a merged tile swells');
        const slidTo = await drawn(page, '32');
        const { x } = await during('u', 200, '32');
        assert.ok(x > slidTo.x + 0.02 && x < right.x - 0.02, 'an undo slides the tiles back');

        await chooseMode(page, 'classic');
        await start(page);
        await pressQuickly(page, 'ldrdlu'.repeat(3));
        assert.equal(await isSettled(page), false);
        await page.clock.runFor(300);
        assert.ok(await isSettled(page));

        await page.emulateMedia({ reducedMotion: 'reduce' });
        await page.keyboard.press('u');
        assert.ok(await isSettled(page), 'with reduced motion, a step is drawn at once');
    },
    { reducedMotion: 'no-preference' },
);

pageTest("a hint's arrow lies at the edge that it names", async (page) => {
    await askWith(page, { seconds: 0 });
    await watchCanvas(page);
    await openWith(page, '8 16 64/16 64 128/256 32 0');
    assert.equal(await hint(page), 'Hint: down');
    const { x, y } = await page.evaluate(() => document.getElementById('canvas').lastShape);
    assert.ok(Math.abs(x - 0.5) < 0.01 && y > 0.95, `it is at ${x}, ${y}`);
});
