import assert from 'node:assert/strict';
import { firefox } from 'playwright-core';
import { findProgram, hint, nativeGame, open, press, shownGame, testsIn } from './page.mjs';

// Playwright is held at 1.64: later ones send a command, setMediaFeaturesOverride, that Firefox 153 lacks.
const firefoxTest = testsIn(() =>
    firefox.launch({
        channel: 'moz-firefox', // An ordinary Firefox, driven through WebDriver BiDi.
        executablePath: findProgram('firefox-esr', 'FIREFOX'),
        // The page is a file, and the browser's own services have nobody to call.
        firefoxUserPrefs: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
    }),
);

firefoxTest('in Firefox, a game starts, moves, gets a hint and survives a reload', async (page) => {
    await open(page);
    await page.getByText('> Start <').click();
    await press(page, 'ldrd');
    assert.deepEqual(await shownGame(page), nativeGame('ldrd'));
    assert.match(await hint(page), /^Hint: (up|right|down|left)$/);

    await open(page);
    await press(page, 'l');
    assert.deepEqual(await shownGame(page), nativeGame('ldrdl'));
});
