import assert from 'node:assert/strict';
import {
    button,
    chooseMode,
    hint,
    nativeGame,
    open,
    openWith,
    pageTest,
    press,
    shownGame,
    start,
    textOf,
} from './page.mjs';

pageTest('each mode plays the native game, and keeps its own game and best score', async (page) => {
    const played = { classic: 'ldrdldrdldrd', fibonacci: 'ldrdldrd', walls: 'ldrdldrd', 'power-ups': 'ldrdld' };
    await open(page);
    for (const [mode, moves] of Object.entries(played)) {
        await chooseMode(page, mode);
        assert.equal(await textOf(page, 'best'), '0', mode);
        await page.getByText('> Start <').click();
        await press(page, moves);
    }
    await open(page);
    assert.equal(await page.getByLabel('Mode').inputValue(), 'power-ups');
    for (const [mode, moves] of Object.entries(played)) {
        await chooseMode(page, mode);
        const expected = nativeGame(moves, { mode });
        assert.deepEqual(await shownGame(page), expected, mode);
        assert.equal(await textOf(page, 'best'), String(expected.score), mode);
        assert.equal(await page.locator('#swap').isVisible(), mode === 'power-ups');
    }
});

pageTest('Fibonacci and walls play at the smallest and the largest size, with either odds', async (page) => {
    await open(page);
    for (const mode of ['fibonacci', 'walls'])
        for (const level of [
            { size: 3, odds: 'classic', walls: 1 },
            { size: 10, odds: 'even', walls: 2 },
        ]) {
            await chooseMode(page, mode);
            await page.getByRole('switch').setChecked(level.odds === 'classic');
            await start(page, String(level.size));
            await press(page, 'ldrdlu');
            assert.deepEqual(await shownGame(page), nativeGame('ldrdlu', { mode, ...level }));
            assert.equal(await page.getByRole('cell', { name: 'wall' }).count(), mode === 'walls' ? level.walls : 0);
        }
});

pageTest("a hint follows the mode's rules", async (page) => {
    // Only 13 and 21 can merge. Under the classic rules, only the two 5s could.
    await openWith(page, '13 21 89/5 144 2/5 34 233', { mode: 'fibonacci' });
    assert.match(await hint(page), /left|right/);
    // Without the wall, the two 8s would merge.
    await openWith(page, '2 32 16/8 0 8/2 64 0', { mode: 'walls' });
    assert.match(await hint(page), /down|right/);
});

pageTest('Fibonacci is won at 2584', async (page) => {
    await openWith(page, '987 1597 0/0 0 0/0 0 0', { mode: 'fibonacci' });
    await press(page, 'l');
    await button(page, 'Keep playing').click();
    assert.equal((await shownGame(page)).board[0][0], 2584);
});

pageTest('the keyboard steps through the menu without moving a tile', async (page) => {
    await open(page);
    await start(page);
    await page.getByLabel('Mode').focus();
    await press(page, 'dd');
    assert.equal(await page.getByLabel('Mode').inputValue(), 'walls');
    await press(page, 'uu');
    await page.keyboard.press('Escape');
    await press(page, 'l');
    assert.deepEqual(await shownGame(page), nativeGame('l'));
});
