/* exported BoardCanvas */
'use strict';

/** Draws the board and animates its turns, on a square of 500 units whatever the screen. */
class BoardCanvas {
    static #side = 500;
    static #gap = 5;
    static #slideMs = 100;
    static #popMs = 120;

    static #largerTileColour = 'rgba(70, 80, 161, 0.8)';
    /** @type {Record<number, string | undefined>} */
    static #colours = {
        0: '#384081',
        2: 'rgb(135, 200, 116)',
        4: 'rgb(95, 149, 212)',
        8: 'rgb(139, 89, 177)',
        16: 'rgb(229, 195, 81)',
        32: 'rgb(202, 77, 64)',
        64: 'rgb(108, 129, 112)',
        128: 'rgb(207, 126, 63)',
        256: 'rgb(82, 125, 124)',
        512: 'rgb(191, 76, 134)',
        1024: 'rgb(119, 41, 92)',
        2048: 'rgb(118, 179, 194)',
        4096: 'rgb(52, 63, 79)',
    };

    #canvas;
    #context;
    #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
    #board = Array.from({ length: 4 }, () => [0, 0, 0, 0]);
    /** @type {Turn | null} */
    #turn = null;
    #shownAt = 0;
    #frame = 0;

    /** @param {HTMLCanvasElement} canvas */
    constructor(canvas) {
        this.#canvas = canvas;
        this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
        new ResizeObserver(() => this.#draw()).observe(canvas);
        this.#followDensity();
    }

    /**
     * A new view cuts the running animation short, so the picture never lags behind fast input.
     * @param {View} view
     */
    show(view) {
        this.#board = view.board;
        this.#turn = this.#reducedMotion.matches ? null : view.turn;
        this.#shownAt = performance.now();
        this.#draw();
    }

    /** Zooming, or moving to another screen, changes the density but not always the size. */
    #followDensity() {
        const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
        density.addEventListener('change', () => this.#followDensity(), { once: true });
        this.#draw();
    }

    #draw() {
        const pixels = Math.round(this.#canvas.clientWidth * devicePixelRatio);
        if (this.#canvas.width !== pixels) this.#canvas.width = this.#canvas.height = pixels;
        this.#context.resetTransform();
        this.#context.clearRect(0, 0, pixels, pixels);
        this.#context.scale(pixels / BoardCanvas.#side, pixels / BoardCanvas.#side);

        const cells = this.#board.flatMap((values, row) => values.map((value, column) => ({ row, column, value })));
        for (const cell of cells) this.#drawTile({ ...cell, value: 0 });

        const elapsed = performance.now() - this.#shownAt;
        const popped = (elapsed - BoardCanvas.#slideMs) / BoardCanvas.#popMs;
        if (popped >= 1) this.#turn = null;
        if (this.#turn && popped < 0) this.#drawSlides(this.#turn, elapsed / BoardCanvas.#slideMs);
        else for (const cell of cells) if (cell.value) this.#drawTile(cell, this.#scaleOf(cell, popped));

        cancelAnimationFrame(this.#frame);
        if (this.#turn) this.#frame = requestAnimationFrame(() => this.#draw());
    }

    /**
     * @param {Turn} turn
     * @param {number} progress From 0 to 1.
     */
    #drawSlides(turn, progress) {
        const eased = 1 - (1 - progress) ** 2;
        for (const { from, to } of turn.slides) {
            const row = from.row + (to.row - from.row) * eased;
            const column = from.column + (to.column - from.column) * eased;
            this.#drawTile({ row, column, value: from.value });
        }
    }

    /**
     * A new tile grows from nothing, and a merged one swells for a moment.
     * @param {PlacedTile} tile
     * @param {number} progress From 0 to 1.
     */
    #scaleOf(tile, progress) {
        /** @param {PlacedTile} other */
        const isHere = (other) => other.row === tile.row && other.column === tile.column;
        if (this.#turn && isHere(this.#turn.spawn)) return progress;
        return this.#turn?.merges.some(isHere) ? 1 + 0.12 * Math.sin(Math.PI * progress) : 1;
    }

    /** @param {PlacedTile} tile Its row and column may be fractions. */
    #drawTile({ row, column, value }, scale = 1) {
        const context = this.#context;
        const gap = BoardCanvas.#gap;
        const pitch = (BoardCanvas.#side - gap) / Math.max(this.#board.length, this.#board[0].length);
        const width = pitch - gap;

        context.save();
        context.translate(gap + column * pitch + width / 2, gap + row * pitch + width / 2);
        context.scale(scale, scale);
        context.fillStyle = BoardCanvas.#colours[value] ?? BoardCanvas.#largerTileColour;
        context.beginPath();
        context.roundRect(-width / 2, -width / 2, width, width, 6);
        context.fill();
        if (value) this.#drawNumber(String(value), width);
        context.restore();
    }

    /**
     * Centres the number, as large as fits.
     * @param {string} text
     * @param {number} width The tile's.
     */
    #drawNumber(text, width) {
        const context = this.#context;
        const largest = width * 0.44;
        const room = width * (text.length > 4 ? 0.9 : 0.76);
        context.font = `bold ${largest}px system-ui, sans-serif`;
        const fit = Math.min(1, room / context.measureText(text).width);
        context.scale(fit, fit);
        context.fillStyle = 'white';
        context.textAlign = 'center';
        context.fillText(text, 0, largest * 0.36); // Half the height of a digit.
    }
}
