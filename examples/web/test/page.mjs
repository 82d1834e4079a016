// Opens the built page in a browser, and reads it as a player would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

/** @import {Browser, BrowserContextOptions, Page} from 'playwright-core' */

/** @param {string} name */
function setting(name) {
    return process.env[name] ?? assert.fail(`Set ${name}, or run .ci/steps/web.`);
}

export const site = setting('LIB2048_SITE');
export const address = pathToFileURL(path.join(site, 'index.html')).href;

/**
 * @param {string} name
 * @param {string} variable Names the program where it is not on the PATH.
 */
export function findProgram(name, variable) {
    const candidates = setting('PATH')
        .split(path.delimiter)
        .map((folder) => path.join(folder, name));
    return (
        process.env[variable] ??
        candidates.find(existsSync) ??
        assert.fail(`Put ${name} on the PATH, or set ${variable}.`)
    );
}

/**
 * Gives a function that declares a test on a page of its own. Any error in the console fails the test.
 * @param {() => Promise<Browser>} launch Called when the first test needs it.
 * @returns {(name: string, body: (page: Page) => Promise<void>, options?: BrowserContextOptions) => void}
 */
export function testsIn(launch) {
    /** @type {Browser | undefined} */
    let browser;
    after(() => browser?.close());

    return (name, body, options) =>
        test(name, async () => {
            browser ??= await launch();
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

export const pageTest = testsIn(() =>
    chromium.launch({
        executablePath: findProgram('chromium', 'CHROMIUM'),
        args: [
            '--disable-gpu',
            '--disable-quic',
            '--disable-background-networking',
            '--disable-component-update',
            '--disable-sync',
        ],
    }),
);

export const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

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
 * @param {string} board Such as "2 0 0/0 4 0/0 0 0".
 */
export async function openWith(page, board, { mode = 'classic', removes = 0, swaps = 0 } = {}) {
    const rows = board.split('/');
    const save = native([mode, String(rows.length), 'classic', 'save', `${removes}`, `${swaps}`], rows.join(' '));
    await open(page);
    await store(page, mode === 'classic' ? 'game' : `${mode}/game`, save);
    await store(page, 'settings', `mode=${mode}`);
    await open(page);
}

/**
 * Opens the page on all of `localStorage` as an earlier page left it.
 * @param {Page} page
 * @param {'1.0' | '1.1'} release
 */
export async function openStoredBy(page, release) {
    const stored = JSON.parse(readFileSync(new URL(`stored-by-${release}.json`, import.meta.url), 'utf8'));
    await open(page);
    await page.evaluate((items) => void Object.assign(localStorage, items), stored);
    await open(page);
}

/**
 * @param {Page} page
 * @param {string} mode
 */
export async function chooseMode(page, mode) {
    await page.getByLabel('Mode').selectOption(mode);
}

/** @param {Page} page */
export async function blockStorage(page) {
    await page.addInitScript(() =>
        Object.defineProperty(window, 'localStorage', {
            get() {
                throw new DOMException('Access is denied', 'SecurityError');
            },
        }),
    );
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

/**
 * @param {Page} page
 * @param {string} keys Such as "u u Enter".
 */
export async function type(page, keys) {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Presses H, and gives the advice. @param {Page} page */
export async function hint(page) {
    await page.keyboard.press('h');
    return page.getByText('Hint: ').innerText();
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
function native(args, input = '') {
    return execFileSync(setting('LIB2048_NATIVE_GAME'), args, { input, encoding: 'utf8' });
}

/** What `shownGame` must give after these moves. @param {string} moves */
export function nativeGame(moves, { seed = '42', mode = 'classic', size = 4, odds = 'even' } = {}) {
    const [score, ...rows] = native([mode, String(size), odds, 'play', seed, moves])
        .trim()
        .split('\n');
    return { score: Number(score), board: rows.map((row) => row.trim().split(/ +/).map(Number)) };
}

/**
 * @param {Page} page
 * @param {string} id
 */
export function textOf(page, id) {
    return page.locator(`#${id}`).evaluate((node) => node.textContent ?? '');
}

/**
 * Waits until the element has this text.
 * @param {Page} page
 * @param {string} id
 * @param {string | number} text
 */
export function waitForText(page, id, text) {
    return page.locator(`#${id}`, { hasText: new RegExp(`^${text}$`) }).waitFor();
}
