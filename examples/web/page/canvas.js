/* exported BoardCanvas */
'use strict';

/** Draws the board, on a square of 500 units whatever the screen. */
class BoardCanvas {
    static #side = 500;
    static #gap = 5;

    /** What is shown before the first game. @type {Square[][]} */
    static #emptyBoard = [0, 1, 2, 3].map((row) =>
        [0, 1, 2, 3].map((column) => ({ row, column, value: 0, rank: 0, isWall: false })),
    );

    #canvas;
    #context;
    #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
    #board = BoardCanvas.#emptyBoard;
    /** @type {StepAnimation | null} */
    #animation = null;
    /** @type {Cell[]} */
    #picked = [];
    /** @type {Cell | null} */
    #cursor = null;
    #frame = 0;

    /** @param {HTMLCanvasElement} canvas */
    constructor(canvas) {
        this.#canvas = canvas;
        this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
        new ResizeObserver(() => this.#draw()).observe(canvas);
        this.#followDensity();
    }

    /**
     * A new board cuts the running animation short, so the picture never lags behind fast input.
     * @param {Square[][] | undefined} board
     * @param {Step | null} step
     */
    show(board, step) {
        const shown = this.#tiles;
        this.#board = board ?? BoardCanvas.#emptyBoard;
        this.#animation = step && !this.#reducedMotion.matches ? new StepAnimation(step, shown, this.#tiles) : null;
        this.#draw();
    }

    /**
     * @param {Cell[]} picked
     * @param {Cell | null} cursor
     */
    mark(picked, cursor) {
        this.#picked = picked;
        this.#cursor = cursor;
        this.#draw();
    }

    /**
     * The cell that is nearest to a point in the window.
     * @param {number} x
     * @param {number} y
     * @returns {Cell}
     */
    cellAt(x, y) {
        const { left, top, width } = this.#canvas.getBoundingClientRect();
        /** @type {(offset: number, count: number) => number} */
        const indexAt = (offset, count) => {
            const units = (offset / width) * BoardCanvas.#side - BoardCanvas.#gap / 2;
            return Math.max(0, Math.min(count - 1, Math.floor(units / this.#pitch)));
        };
        return { row: indexAt(y - top, this.#board.length), column: indexAt(x - left, this.#board[0].length) };
    }

    get #tiles() {
        return this.#board.flat().filter((square) => square.value);
    }

    /** From one cell to the next. */
    get #pitch() {
        return (BoardCanvas.#side - BoardCanvas.#gap) / Math.max(this.#board.length, this.#board[0].length);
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

        const width = this.#pitch - BoardCanvas.#gap;
        const paint = new TilePainter(this.#context, width, (width * this.#canvas.clientWidth) / BoardCanvas.#side);
        const sprites = this.#animation?.spritesNow();
        for (const square of this.#board.flat())
            this.#drawAt(square, () => (square.isWall ? paint.wall() : paint.emptyCell()));
        for (const tile of sprites ?? this.#tiles) this.#drawAt(tile, () => paint.tile(tile));
        if (this.#cursor) this.#drawAt(this.#cursor, () => paint.mark('cursor'));
        for (const cell of this.#picked) this.#drawAt(cell, () => paint.mark('picked'));

        cancelAnimationFrame(this.#frame);
        if (sprites) this.#frame = requestAnimationFrame(() => this.#draw());
    }

    /**
     * @param {Cell & {scale?: number}} place
     * @param {() => void} draw Draws around the origin.
     */
    #drawAt({ row, column, scale = 1 }, draw) {
        const firstCentre = (BoardCanvas.#gap + this.#pitch) / 2;
        this.#context.save();
        this.#context.translate(firstCentre + column * this.#pitch, firstCentre + row * this.#pitch);
        this.#context.scale(scale, scale);
        draw();
        this.#context.restore();
    }
}
