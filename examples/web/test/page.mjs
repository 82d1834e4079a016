// Opens the built page in Chromium, and reads it as a player would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

/** @typedef {import('playwright-core').Page} Page */

/** @param {string} name */
function setting(name) {
    return process.env[name] ?? assert.fail(`Set ${name}, or run .ci/steps/web.`);
}

export const site = setting('LIB2048_SITE');
export const address = pathToFileURL(path.join(site, 'index.html')).href;

const executablePath =
    process.env.CHROMIUM ??
    setting('PATH')
        .split(path.delimiter)
        .map((folder) => path.join(folder, 'chromium'))
        .find(existsSync) ??
    assert.fail('Put chromium on the PATH, or set CHROMIUM.');
const browser = await chromium.launch({
    executablePath,
    args: [
        '--disable-gpu',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
    ],
});
after(() => browser.close());

/**
 * A test on a page of its own, which fails on any error in the console.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} body
 * @param {import('playwright-core').BrowserContextOptions} options
 */
export function pageTest(name, body, options = {}) {
    test(name, async () => {
        const context = await browser.newContext({ viewport: { width: 600, height: 800 }, ...options });
        context.setDefaultTimeout(120_000);
        /** @type {string[]} */
        const errors = [];
        context.on('weberror', (failure) => errors.push(String(failure.error())));
        context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
        try {
            await body(await context.newPage());
        } finally {
            await context.close();
        }
        assert.deepEqual(errors, []);
    });
}

/** @param {Page} page */
export async function open(page, url = `${address}?seed=42`) {
    await page.goto(url);
    await page.waitForSelector('main:not([aria-busy])');
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function button(page, name) {
    return page.getByRole('button', { name, exact: true });
}

/** @param {Page} page */
export async function start(page, size = '4') {
    await page.getByLabel('Size:').fill(size);
    await button(page, 'Start').click();
}

/**
 * @param {Page} page
 * @param {string} key
 * @param {string} value
 */
export function store(page, key, value) {
    return page.evaluate((item) => localStorage.setItem(`lib2048/${item.key}`, item.value), { key, value });
}

/**
 * Resumes a natively written save with these tiles.
 * @param {Page} page
 * @param {string} board
 */
export async function openWith(page, board) {
    await open(page);
    await store(page, 'game', native('save', board));
    await open(page);
}

/** @type {Record<string, string>} */
export const arrows = { u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown', l: 'ArrowLeft' };

/**
 * @param {Page} page
 * @param {string} moves Such as "urdl".
 */
export async function press(page, moves) {
    for (const move of moves) await page.keyboard.press(arrows[move]);
}

/** The score and the tiles, as a screen reader finds them. @param {Page} page */
export function shownGame(page) {
    return page.evaluate(() => ({
        score: Number(document.querySelector('#score')?.textContent),
        board: [...document.querySelectorAll('tr')].map((row) =>
            [...row.cells].map((cell) => Number(cell.textContent) || 0),
        ),
    }));
}

/** @param {string[]} args */
function native(...args) {
    return execFileSync(setting('LIB2048_NATIVE_GAME'), args, { encoding: 'utf8' });
}

/** What `shownGame` must give after these moves. @param {string} moves */
export function nativeGame(moves, { seed = '42', size = 4, odds = 'even' } = {}) {
    const [score, ...rows] = native('play', seed, String(size), odds, moves).trim().split('\n');
    return { score: Number(score), board: rows.map((row) => row.trim().split(/ +/).map(Number)) };
}

/**
 * @param {Page} page
 * @param {string} id
 */
export function textOf(page, id) {
    return page.locator(`#${id}`).evaluate((node) => node.textContent ?? '');
}
