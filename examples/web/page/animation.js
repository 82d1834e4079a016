/* exported StepAnimation */
'use strict';

/** A tile on its way: its row and column may be fractions. @typedef {Square & {scale?: number}} Sprite */

/** Where the tiles are at each moment of a step: first they slide, then they pop. An undo is the same, backwards. */
class StepAnimation {
    #step;
    #before;
    #after;
    #slideMs;
    #popMs;
    #start = performance.now();

    /**
     * @param {Step} step
     * @param {Square[]} shown The tiles that are on show.
     * @param {Square[]} next Those that will be.
     */
    constructor(step, shown, next) {
        this.#step = step;
        this.#before = step.isUndone ? next : shown;
        this.#after = step.isUndone ? shown : next;
        const isEdit = step.direction === null;
        this.#slideMs = isEdit ? 240 : 100;
        this.#popMs = isEdit ? 0 : 120;
    }

    /** Null once it has ended. @returns {Sprite[] | null} */
    spritesNow() {
        const elapsed = performance.now() - this.#start;
        const remaining = this.#slideMs + this.#popMs - elapsed;
        if (remaining <= 0) return null;
        const time = this.#step.isUndone ? remaining : elapsed;
        if (time <= this.#slideMs) return this.#sliding(time / this.#slideMs);
        return this.#popping((time - this.#slideMs) / this.#popMs);
    }

    /**
     * A removed tile shrinks to nothing. Tiles that move come last, so that they pass over those that stay.
     * @param {number} progress From 0 to 1.
     */
    #sliding(progress) {
        const { slides, removed } = this.#step;
        const eased = 1 - (1 - progress) ** 2;
        const leaving = [...slides, ...removed].map(({ from }) => from);
        return [
            ...this.#before.filter((tile) => !StepAnimation.#isAmong(tile, leaving)),
            ...removed.map(({ from }) => ({ ...from, scale: 1 - progress })),
            ...slides.map(({ from, to }) => ({
                ...from,
                row: from.row + (to.row - from.row) * eased,
                column: from.column + (to.column - from.column) * eased,
            })),
        ];
    }

    /**
     * A new tile grows from nothing, and a merged one swells for a moment.
     * @param {number} progress From 0 to 1.
     */
    #popping(progress) {
        const swell = 1 + 0.12 * Math.sin(Math.PI * progress);
        return this.#after.map((tile) => {
            if (StepAnimation.#isAmong(tile, this.#step.spawns)) return { ...tile, scale: progress };
            return StepAnimation.#isAmong(tile, this.#step.merges) ? { ...tile, scale: swell } : tile;
        });
    }

    /**
     * @param {Cell} cell
     * @param {Cell[]} cells
     */
    static #isAmong(cell, cells) {
        return cells.some(({ row, column }) => row === cell.row && column === cell.column);
    }
}
