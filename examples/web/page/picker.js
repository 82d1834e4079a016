/* exported TilePicker */
'use strict';

/** The choice of tiles for a power-up, by pointing at them or with a cursor. */
class TilePicker {
    /** @type {Square[]} */
    picked = [];
    /** Why the last pick was refused, if it was. */
    #refusal = '';
    #board;

    /**
     * @param {PowerUp} powerUp
     * @param {Square[][]} board
     * @param {boolean} showsCursor A player who points needs none.
     */
    constructor(powerUp, board, showsCursor) {
        this.powerUp = powerUp;
        this.showsCursor = showsCursor;
        this.cursor = board.flat().find((square) => square.value) ?? board[0][0];
        this.#board = board;
    }

    get isComplete() {
        return this.picked.length === (this.powerUp === 'swap' ? 2 : 1);
    }

    get prompt() {
        const task = this.picked.length ? 'Pick the tile to swap it with.' : `Pick a tile to ${this.powerUp}.`;
        const button = this.powerUp === 'swap' ? 'Swap' : 'Remove';
        const help = this.showsCursor ? 'Arrows move, Enter picks, Escape cancels.' : `Press ${button} to cancel.`;
        return `${this.#refusal || task} ${help}`;
    }

    /** @param {Direction} direction */
    moveCursor(direction) {
        const row = this.cursor.row + [-1, 0, 1, 0][direction];
        const column = this.cursor.column + [0, 1, 0, -1][direction];
        this.cursor = this.#board[row]?.[column] ?? this.cursor;
        this.showsCursor = true;
        this.#refusal = '';
    }

    /** Picking a tile again lets go of it. @param {Cell} cell */
    pick({ row, column }) {
        const square = (this.cursor = this.#board[row][column]);
        this.#refusal = this.#objectionTo(square);
        if (this.#refusal) return;
        this.picked = this.picked.includes(square) ? [] : [...this.picked, square];
    }

    /** @param {Square} square */
    #objectionTo(square) {
        const others = this.#board.flat().filter((other) => other.value && other !== square);
        if (!square.value) return square.isWall ? 'That is a wall. Pick a tile.' : 'That cell is empty. Pick a tile.';
        if (this.powerUp === 'remove' && others.length === 0) return 'The last tile has to stay.';
        const [first] = this.picked;
        return first !== square && first?.value === square.value ? 'Pick a tile with another number.' : '';
    }
}
