import assert from 'node:assert/strict';
import {
    button,
    centreOf,
    finger,
    nativeGame,
    open,
    pageTest,
    phone,
    press,
    shownGame,
    start,
    textOf,
    type,
    visibleText,
} from './page.mjs';

pageTest('the arrows and WASD move their own ways, also on other layouts, and do not scroll', async (page) => {
    await open(page);
    await start(page);
    await page.evaluate(() => addEventListener('keydown', (event) => (document.title = event.defaultPrevented)));
    await type(page, 'ArrowRight ArrowDown ArrowLeft ArrowUp');
    assert.equal(await page.title(), 'true');
    await type(page, 'D s a w');
    assert.deepEqual(await shownGame(page), nativeGame('rdlurdlu'));

    const strike = (key, code) => page.dispatchEvent('#canvas', 'keydown', { key, code });
    await start(page);
    await strike('ф', 'KeyA');
    await strike('r', 'KeyS'); // Colemak.
    await strike('В', 'KeyD');
    assert.deepEqual(await shownGame(page), nativeGame('ldr'));
    await strike('г', 'KeyU');
    await strike('g', 'KeyU'); // Dvorak has a U of its own, elsewhere.
    assert.deepEqual(await shownGame(page), nativeGame('ld'));
});

pageTest('after a click on the menu or the size, the keys still move the tiles', async (page) => {
    await open(page);
    await start(page);
    await page.getByLabel('Mode').click();
    await page.getByLabel('Mode').click();
    assert.equal(await page.evaluate(() => document.activeElement.id), 'mode');
    await press(page, 'd');
    assert.equal(await page.getByLabel('Mode').inputValue(), 'classic');
    assert.deepEqual(await shownGame(page), nativeGame('d'));

    const size = page.getByLabel('Size:');
    await size.click({ clickCount: 3, position: { x: 14, y: 20 } });
    await type(page, '1 0 ArrowUp');
    await size.click({ position: { x: 14, y: 20 } });
    await type(page, 'a');
    assert.equal(await size.inputValue(), '10');
    assert.deepEqual(await shownGame(page), nativeGame('dul'));
});

pageTest('a field that was reached by keyboard keeps the arrows, until Escape or Enter', async (page) => {
    const size = page.getByLabel('Size:');
    await open(page);
    await start(page);
    await page.getByLabel('Mode').focus();
    await press(page, 'dd');
    assert.equal(await page.getByLabel('Mode').inputValue(), 'walls');
    await type(page, 'ArrowUp ArrowUp Escape ArrowLeft');
    await page.getByRole('switch').press('Enter');
    assert.ok(await page.getByRole('switch').isChecked());
    assert.deepEqual(await shownGame(page), nativeGame('l'));

    await size.fill('11');
    await size.press('Enter');
    assert.match(await textOf(page, 'message'), /from 3 to 10/);
    await type(page, 'ArrowDown Escape');
    assert.equal(await size.inputValue(), '4');
    await size.focus();
    await press(page, 'lu');
    assert.deepEqual(await shownGame(page), nativeGame('ld'));
    await type(page, 'Enter ArrowRight');
    assert.deepEqual(await shownGame(page), nativeGame('r', { size: 5 }));
});

pageTest(
    'swipes move on a phone, a tap on the board does not, and a tap on Undo straight after a swipe counts',
    async (page) => {
        await open(page);
        await button(page, 'Start').tap();
        assert.equal(await visibleText(page, 'help'), 'Swipe the board to move.');
        const undo = await centreOf(button(page, 'Undo'));
        const touch = await finger(page);
        for (const [right, down] of [
            [120, 10],
            [-10, 120],
            [3, 3],
            [-120, 0],
            [0, -120],
        ])
            await touch.swipe(right, down);
        assert.deepEqual(await shownGame(page), nativeGame('rdlu'));

        for (const [right, down] of [
            [120, 0],
            [0, 120],
        ]) {
            await touch.swipe(right, down);
            await touch.tap(undo);
            assert.deepEqual(await shownGame(page), nativeGame('rdlu'));
        }
    },
    phone,
);
