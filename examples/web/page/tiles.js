/* exported TilePainter */
'use strict';

/** What tiles, walls and marks look like. Each is drawn around the context's origin. */
class TilePainter {
    static #dark = '#05060f';

    /** Fill and ink, by rank: for 2, 4, 8 and so on. Each ink has a contrast of 4.5:1 or more. */
    static #colours = [
        ['rgb(135, 200, 116)', this.#dark],
        ['rgb(95, 149, 212)', this.#dark],
        ['rgb(139, 89, 177)', 'white'],
        ['rgb(229, 195, 81)', this.#dark],
        ['rgb(202, 77, 64)', 'white'],
        ['rgb(108, 129, 112)', this.#dark],
        ['rgb(207, 126, 63)', this.#dark],
        ['rgb(82, 125, 124)', 'white'],
        ['rgb(191, 76, 134)', 'white'],
        ['rgb(119, 41, 92)', 'white'],
        ['rgb(118, 179, 194)', this.#dark],
        ['rgb(52, 63, 79)', 'white'],
        // Only a series that grows more slowly gets this far. The last is for Fibonacci's goal.
        ['rgb(244, 164, 176)', this.#dark],
        ['rgb(24, 110, 66)', 'white'],
        ['rgb(190, 170, 250)', this.#dark],
        ['rgb(140, 72, 24)', 'white'],
        ['rgb(255, 246, 200)', this.#dark],
    ];
    static #largerTile = ['rgba(70, 80, 161, 0.8)', 'white'];

    #context;
    #width;
    #isSmall;

    /**
     * @param {CanvasRenderingContext2D} context
     * @param {number} width A tile's, in the context's units.
     * @param {number} pixels The same on the screen.
     */
    constructor(context, width, pixels) {
        this.#context = context;
        this.#width = width;
        this.#isSmall = pixels < 50;
    }

    emptyCell() {
        this.#fill('#384081');
    }

    wall() {
        this.#fill('#141838');
        const brick = this.#width / 2;
        this.#context.clip();
        this.#context.strokeStyle = '#6f78c0';
        this.#context.lineWidth = 2;
        for (const course of [-2, -1, 0, 1])
            for (const place of [-1, 0, 1])
                this.#context.strokeRect((place - (course & 1) / 2) * brick, (course * brick) / 2, brick, brick / 2);
    }

    /** @param {Square} tile */
    tile({ value, rank }) {
        const [fill, ink] = (value <= 4096 && TilePainter.#colours[rank - 1]) || TilePainter.#largerTile;
        this.#fill(fill);
        this.#context.fillStyle = ink;
        this.#number(String(value));
    }

    /**
     * A light ring on a dark one shows on any tile.
     * @param {'picked' | 'cursor'} kind
     */
    mark(kind) {
        const context = this.#context;
        const line = 2 + this.#width / 30;
        this.#outline();
        context.strokeStyle = TilePainter.#dark;
        context.lineWidth = 2 * line;
        context.stroke();
        if (kind === 'cursor') context.setLineDash([2 * line, line]);
        context.strokeStyle = 'white';
        context.lineWidth = line;
        context.stroke();
    }

    /** Points to the origin, along the way that tiles would move. @param {Direction} direction */
    arrow(direction) {
        const context = this.#context;
        const height = Math.max(14, Math.min(24, this.#width * 0.15));
        context.rotate((direction * Math.PI) / 2);
        context.beginPath();
        context.moveTo(0, 2);
        context.lineTo(1.5 * height, 2 + height);
        context.lineTo(-1.5 * height, 2 + height);
        context.closePath();
        context.lineJoin = 'round';
        context.lineWidth = 4;
        context.strokeStyle = TilePainter.#dark;
        context.stroke();
        context.fillStyle = 'white';
        context.fill();
    }

    #outline() {
        this.#context.beginPath();
        this.#context.roundRect(-this.#width / 2, -this.#width / 2, this.#width, this.#width, 6);
    }

    /** @param {string} colour */
    #fill(colour) {
        this.#outline();
        this.#context.fillStyle = colour;
        this.#context.fill();
    }

    /**
     * Centres the number, as large as fits. On a small tile the digits keep their height: they get narrower instead,
     * and the thousands of a long number get a line of their own.
     * @param {string} text
     */
    #number(text) {
        const context = this.#context;
        const height = this.#width * 0.44;
        const room = this.#width * (this.#isSmall || text.length > 4 ? 0.9 : 0.76);
        const lines = this.#isSmall && text.length > 4 ? [text.slice(0, -3), text.slice(-3)] : [text];
        context.font = `bold ${height}px system-ui, sans-serif`;
        context.textAlign = 'center';
        const fit = this.#isSmall ? 1 : Math.min(1, room / context.measureText(text).width);
        context.scale(fit, fit);
        lines.forEach((line, index) => {
            const middle = (index - (lines.length - 1) / 2) * height;
            context.fillText(line, 0, middle + height * 0.36, room / fit); // A digit is about 0.72 high.
        });
    }
}
