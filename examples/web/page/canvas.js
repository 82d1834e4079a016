/* exported BoardCanvas */
'use strict';

/** Draws the board, in the middle of a square of 500 units whatever the screen. */
class BoardCanvas {
    static #side = 500;
    static #gap = 5;

    #canvas;
    #context;
    #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
    /** @type {Square[][]} */
    #board = [[]];
    /** @type {StepAnimation | null} */
    #animation = null;
    /** @type {Cell[]} */
    #picked = [];
    /** @type {Cell | null} */
    #cursor = null;
    /** @type {Direction | null} */
    #arrow = null;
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
     * @param {Square[][]} board
     * @param {Step | null} step
     */
    show(board, step) {
        const shown = this.#tiles;
        this.#board = board;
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

    /** @param {Direction | null} direction */
    point(direction) {
        if (direction === this.#arrow) return;
        this.#arrow = direction;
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
            const fromMiddle = (offset / width - 0.5) * BoardCanvas.#side;
            return Math.max(0, Math.min(count - 1, Math.floor(fromMiddle / this.#pitch + count / 2)));
        };
        return { row: indexAt(y - top, this.#rows), column: indexAt(x - left, this.#columns) };
    }

    get #rows() {
        return this.#board.length;
    }

    get #columns() {
        return this.#board[0].length;
    }

    get #tiles() {
        return this.#board.flat().filter((square) => square.value);
    }

    /** From one cell to the next. */
    get #pitch() {
        return (BoardCanvas.#side - BoardCanvas.#gap) / Math.max(this.#rows, this.#columns);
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
        this.#context.translate(BoardCanvas.#side / 2, BoardCanvas.#side / 2);
        this.#drawTray();

        const width = this.#pitch - BoardCanvas.#gap;
        const paint = new TilePainter(this.#context, width, (width * this.#canvas.clientWidth) / BoardCanvas.#side);
        const sprites = this.#animation?.spritesNow();
        for (const square of this.#board.flat())
            this.#drawAt(square, () => (square.isWall ? paint.wall() : paint.emptyCell()));
        for (const tile of sprites ?? this.#tiles) this.#drawAt(tile, () => paint.tile(tile));
        if (this.#cursor) this.#drawAt(this.#cursor, () => paint.mark('cursor'));
        for (const cell of this.#picked) this.#drawAt(cell, () => paint.mark('picked'));
        if (this.#arrow !== null) this.#drawArrow(this.#arrow, paint);

        cancelAnimationFrame(this.#frame);
        if (sprites) this.#frame = requestAnimationFrame(() => this.#draw());
    }

    #drawTray() {
        const [width, height] = [this.#columns, this.#rows].map((count) => count * this.#pitch + BoardCanvas.#gap);
        this.#context.beginPath();
        this.#context.roundRect(-width / 2, -height / 2, width, height, 10);
        this.#context.fillStyle = '#232a5c';
        this.#context.fill();
    }

    /**
     * In the middle of the edge that the tiles would move to.
     * @param {Direction} direction
     * @param {TilePainter} paint
     */
    #drawArrow(direction, paint) {
        const row = [0, 0.5, 1, 0.5][direction] * this.#rows - 0.5;
        const column = [0.5, 1, 0.5, 0][direction] * this.#columns - 0.5;
        this.#drawAt({ row, column }, () => paint.arrow(direction));
    }

    /**
     * @param {Cell & {scale?: number}} place
     * @param {() => void} draw Draws around the origin.
     */
    #drawAt({ row, column, scale = 1 }, draw) {
        const [x, y] = [column - (this.#columns - 1) / 2, row - (this.#rows - 1) / 2];
        this.#context.save();
        this.#context.translate(x * this.#pitch, y * this.#pitch);
        this.#context.scale(scale, scale);
        draw();
        this.#context.restore();
    }
}
