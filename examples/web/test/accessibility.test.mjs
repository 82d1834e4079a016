import assert from 'node:assert/strict';
import { hint, open, openWith, pageTest, phone, press, start } from './page.mjs';

/** WCAG's relative luminance. @param {number[]} colour */
function luminanceOf(colour) {
    const linear = colour.map((level) => (level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
}

/** @param {number[][]} colours Two of them. */
function contrastOf(...colours) {
    const [darker, lighter] = colours.map(luminanceOf).sort((a, b) => a - b);
    return (lighter + 0.05) / (darker + 0.05);
}

/**
 * The rows of pixels in a cell of a 10×10 board, without its rim.
 * @param {HTMLCanvasElement} canvas
 * @param {number} index
 */
function pixelsOfCell(canvas, index) {
    const unit = canvas.width / 500;
    const [x, y] = [index % 10, Math.floor(index / 10)].map((place) => (8 + 49.5 * place) * unit);
    const side = Math.floor(38 * unit);
    const { data } = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')).getImageData(x, y, side, side);
    const pixels = Array.from({ length: side * side }, (_, i) => data.slice(4 * i, 4 * i + 3).join());
    return Array.from({ length: side }, (_, row) => pixels.slice(row * side, (row + 1) * side).join(' '));
}

pageTest(
    'at 10×10 on a phone, every number has a contrast of 4.5:1 and is 7 pixels high',
    async (page) => {
        const values = Array.from({ length: 100 }, (_, index) => (index < 17 ? 2 << index : 0));
        const rows = Array.from({ length: 10 }, (_, row) => values.slice(10 * row, 10 * row + 10).join(' '));
        await openWith(page, rows.join('/'));
        for (const [index, value] of values.filter(Boolean).entries()) {
            const pixels = (await page.locator('canvas').evaluate(pixelsOfCell, index)).map((row) =>
                row.split(' ').map((pixel) => pixel.split(',').map(Number)),
            );
            const inked = pixels.filter((row) => row.some((pixel) => contrastOf(pixel, pixels[0][0]) >= 4.5));
            assert.ok(inked.length >= 7 * phone.deviceScaleFactor, `${value} has ${inked.length} legible rows`);
        }
    },
    phone,
);

for (const colorScheme of /** @type {const} */ (['light', 'dark']))
    pageTest(
        `in ${colorScheme} forced colours, the hint's arrow shows and a disabled button looks it`,
        async (page) => {
            await open(page);
            await start(page);
            await hint(page);
            const [arrow, background, disabled, enabled] = await page.evaluate(() => {
                /** @type {(selector: string, part?: string) => CSSStyleDeclaration} */
                const style = (selector, part) => getComputedStyle(document.querySelectorAll(selector)[0], part);
                return [
                    style('#arrow', '::before').backgroundColor,
                    style('html').backgroundColor,
                    style('#undo').color,
                    style('#hint').color,
                ].map((colour) => colour.match(/\d+/g)?.map(Number) ?? []);
            });
            assert.ok(contrastOf(arrow, background) >= 4.5);
            assert.notDeepEqual(disabled, enabled);
        },
        { forcedColors: 'active', colorScheme },
    );

pageTest('a screen reader gets the board and each turn, and focus is visible', async (page) => {
    await openWith(page, '8 0 8/0 0 0/0 0 0');
    assert.match(await page.getByRole('table', { name: 'Tiles' }).ariaSnapshot(), /row "8 empty 8"/);
    await press(page, 'l');
    assert.equal(
        await page
            .getByRole('status')
            .filter({ hasText: /^Moved left\. Made 16\. New [24] in row \d, column \d\. Score 16\.$/ })
            .count(),
        1,
    );

    for (const id of ['size', 'start', 'reset', 'classic', 'canvas', 'undo', 'hint', 'autoplay', 'mode']) {
        await page.keyboard.press('Tab');
        const focused = page.locator(':focus');
        assert.deepEqual(await focused.evaluate((node) => [node.id, getComputedStyle(node).outlineStyle]), [
            id,
            'solid',
        ]);
    }
});
