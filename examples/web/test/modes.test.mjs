import assert from 'node:assert/strict';
import {
    address,
    chooseMode,
    click,
    nativeGame,
    open,
    openWith,
    pageTest,
    press,
    pressQuickly,
    shownGame,
    start,
    store,
    textOf,
    visibleText,
} from './page.mjs';

pageTest('each mode says its rules, plays the native game, and keeps its own game and best score', async (page) => {
    const played = {
        classic: ['ldrdldrdldrd', 'Equal tiles merge. Make 2048.'],
        fibonacci: ['ldrdldrd', 'Neighbours in 1, 1, 2, 3, 5, 8, 13… merge. Make 2584.'],
        walls: ['ldrdldrd', 'Equal tiles merge. Tiles stop at walls. Make 2048.'],
        'power-ups': ['ldrdld', 'Equal tiles merge. Make 2048. A power-up costs no move.'],
    };
    await open(page);
    for (const [mode, [moves, rules]] of Object.entries(played)) {
        await chooseMode(page, mode);
        assert.equal(await textOf(page, 'best'), '0', mode);
        assert.equal(await visibleText(page, 'rules'), rules);
        await click(page, 'Start the first game');
        await pressQuickly(page, moves);
    }
    await open(page);
    assert.equal(await page.getByLabel('Mode').inputValue(), 'power-ups');
    for (const [mode, [moves]] of Object.entries(played)) {
        await chooseMode(page, mode);
        const expected = nativeGame(moves, { mode });
        assert.deepEqual(await shownGame(page), expected, mode);
        assert.equal(await textOf(page, 'best'), String(expected.score), mode);
        assert.equal(await page.locator('#swap').isVisible(), mode === 'power-ups');
    }

    await openWith(page, 'tiles: fibonacci/987 1597 0/0 0 0/0 0 0', 'fibonacci');
    await press(page, 'l');
    assert.equal(await visibleText(page, 'stage'), 'You win! You made 2584. Keep playing Review');
});

pageTest(
    'the preview shows the walls, and each mode plays at both ends of the sizes, with either odds',
    async (page) => {
        const seed = '18446744073709551557';
        const moves = 'ldrdluld'.repeat(2);
        const countWalls = () => page.getByRole('cell', { name: 'wall' }).count();
        await open(page, `${address}?seed=${seed}`);
        await chooseMode(page, 'walls');
        assert.equal(await countWalls(), 1);
        await page.getByLabel('Size:').fill('5');
        assert.equal(await countWalls(), 2);
        assert.deepEqual((await shownGame(page)).board.flat(), Array(25).fill(0));

        for (const mode of ['classic', 'fibonacci', 'walls'])
            for (const [size, odds] of [
                [3, 'classic'],
                [10, 'even'],
            ]) {
                await chooseMode(page, mode);
                await page.getByRole('switch').setChecked(odds === 'classic', { force: true });
                await start(page, String(size));
                await pressQuickly(page, moves);
                assert.deepEqual(await shownGame(page), nativeGame(moves, { seed, mode, size, odds }));
            }
    },
);

pageTest("a size or odds that were only tried, or badly stored, change no mode's game", async (page) => {
    const level = { mode: 'walls', size: 5, odds: 'classic' };
    await open(page);
    await chooseMode(page, 'walls');
    await page.getByRole('switch').check();
    await start(page, '5');
    await pressQuickly(page, 'ldrdldrdldrd');
    const best = await textOf(page, 'best');
    assert.notEqual(best, '0');

    await chooseMode(page, 'classic');
    await page.getByRole('switch').check();
    await page.getByRole('switch').uncheck();
    await page.getByLabel('Size:').fill('7');
    await chooseMode(page, 'walls');
    for (const name of ['Reset', 'Start']) {
        await click(page, name);
        assert.equal(await textOf(page, 'best'), best);
        await pressQuickly(page, 'ldrdldrd');
        assert.deepEqual(await shownGame(page), nativeGame('ldrdldrd', level));
    }

    await store(page, 'settings', 'mode=constructor&size=99&odds=x');
    await page.evaluate(() => sessionStorage.clear());
    await open(page);
    await start(page);
    assert.deepEqual(await shownGame(page), nativeGame(''));
});
