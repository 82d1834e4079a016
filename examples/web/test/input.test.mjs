import assert from 'node:assert/strict';
import { nativeGame, open, pageTest, phone, press, shownGame, start, textOf } from './page.mjs';

pageTest('each arrow key and each of WASD moves its own way', async (page) => {
    await open(page);
    const keys = { u: ['ArrowUp', 'w'], r: ['ArrowRight', 'D'], d: ['ArrowDown', 's'], l: ['ArrowLeft', 'a'] };
    for (const [move, names] of Object.entries(keys))
        for (const key of names) {
            await start(page);
            await press(page, 'rdlu');
            await page.keyboard.press(key);
            assert.deepEqual(await shownGame(page), nativeGame(`rdlu${move}`), key);
        }
    assert.equal(new Set([...'urdl'].map((move) => JSON.stringify(nativeGame(`rdlu${move}`)))).size, 4);
});

pageTest('on other layouts, the keys work by their place', async (page) => {
    /** @type {(key: string, code: string) => Promise<void>} */
    const strike = (key, code) => page.dispatchEvent('canvas', 'keydown', { key, code });
    await open(page);
    await start(page);
    await strike('ф', 'KeyA');
    await strike('r', 'KeyS'); // Colemak.
    await strike('В', 'KeyD');
    assert.deepEqual(await shownGame(page), nativeGame('ldr'));
    await strike('г', 'KeyU');
    assert.deepEqual(await shownGame(page), nativeGame('ld'));
    await strike('g', 'KeyU'); // Dvorak has a U of its own, elsewhere.
    assert.deepEqual(await shownGame(page), nativeGame('ld'));
    await strike('р', 'KeyH');
    assert.notEqual(await textOf(page, 'advice'), '');
});

pageTest('Enter on "Classic odds" toggles the switch, and the game stays', async (page) => {
    await open(page);
    await start(page);
    await press(page, 'ldr');
    for (const isOn of [true, false]) {
        await page.getByRole('switch').press('Enter');
        assert.equal(await page.getByRole('switch').isChecked(), isOn);
        assert.deepEqual(await shownGame(page), nativeGame('ldr'));
    }
});

pageTest('after a refused size the arrows move tiles, and Escape leaves the field', async (page) => {
    const size = page.getByLabel('Size:');
    await open(page);
    await start(page);
    await size.fill('11');
    await size.press('Enter');
    assert.match(await textOf(page, 'message'), /from 3 to 10/);
    await press(page, 'd');
    assert.deepEqual(await shownGame(page), nativeGame('d'));

    await size.fill('12');
    await size.press('Escape');
    await press(page, 'u');
    assert.equal(await size.inputValue(), '4');
    assert.deepEqual(await shownGame(page), nativeGame('du'));
});

pageTest('arrows do not scroll the page, nor move tiles from the size field', async (page) => {
    await open(page);
    await start(page);
    await page.evaluate(() =>
        addEventListener('keydown', (event) => (document.title = String(event.defaultPrevented))),
    );
    await press(page, 'd');
    assert.equal(await page.title(), 'true');

    await page.getByLabel('Size:').focus();
    await press(page, 'lu');
    assert.equal(await page.getByLabel('Size:').inputValue(), '5');
    assert.deepEqual(await shownGame(page), nativeGame('d'));
    await page.keyboard.press('Enter');
    await press(page, 'r');
    assert.deepEqual(await shownGame(page), nativeGame('r', { size: 5 }));
});

pageTest(
    'swipes move on a phone, and a tap does not',
    async (page) => {
        await open(page);
        await start(page);
        const touch = await page.context().newCDPSession(page);
        const box = (await page.locator('canvas').boundingBox()) ?? assert.fail();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        for (const [right, down] of [
            [80, 10],
            [-10, 80],
            [3, 3],
            [-80, 0],
            [0, -80],
        ]) {
            await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
            await touch.send('Input.dispatchTouchEvent', {
                type: 'touchMove',
                touchPoints: [{ x: x + right, y: y + down }],
            });
            await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
        }
        assert.deepEqual(await shownGame(page), nativeGame('rdlu'));
    },
    phone,
);
