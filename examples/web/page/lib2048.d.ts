// What ../bindings.cpp offers to the page.

/** Up, right, down, left. */
type Direction = 0 | 1 | 2 | 3;

interface Cell {
    row: number;
    column: number;
}

/** What a new game is played under. */
interface Level {
    size: number;
    classicOdds: boolean;
    isFibonacci: boolean;
    walls: Cell[];
    /** How many removes, and as many swaps. */
    charges: number;
}

/** A cell and what is in it. An empty cell and a wall have the value 0. */
interface Square extends Cell {
    value: number;
    /** The tile's place in its series, from 1. */
    rank: number;
    isWall: boolean;
}

interface Path {
    from: Square;
    to: Square;
}

/** A turn or an edit, as it was made, even if it has just been undone. */
interface Step {
    isUndone: boolean;
    /** Null for an edit. */
    direction: Direction | null;
    slides: Path[];
    merges: Square[];
    spawns: Square[];
    removed: Path[];
}

interface View {
    board: Square[][];
    score: number;
    moveCount: number;
    target: number;
    classicOdds: boolean;
    isOver: boolean;
    hasWon: boolean;
    isPausedAtWin: boolean;
    canUndo: boolean;
    canRedo: boolean;
    /** The step that led here, if one did. */
    step: Step | null;
}

interface GameStorage {
    /** Null if there is no value, and undefined if the storage failed. */
    read(key: string): string | null | undefined;
    write(key: string, value: string): boolean;
}

type Failure = 'storeFailed' | 'newerVersion' | 'unreadable' | 'otherGame';

/** The methods of the library's `Game`. A boolean says whether the call had its effect. */
interface Session {
    restart(level: Level, seedHigh: number, seedLow: number): void;
    play(direction: Direction): boolean;
    undo(): boolean;
    keepPlaying(): boolean;
    remove(cell: Cell): boolean;
    swap(a: Cell, b: Cell): boolean;
    charges(): { remove: number; swap: number };
    toSave(): string;
    load(save: string): boolean;
    save(): boolean;
    /** False if there is no save. */
    resume(): boolean | Failure;
    takeStoreError(): Failure | null;
    bestScore(): number;
    /** Calls `show`. */
    render(): void;
}

interface Lib2048 {
    Session: new (level: Level, storage: GameStorage, show: (view: View) => void) => Session;
    bestMove(save: string, milliseconds: number): Direction | null;
}

declare function loadLib2048(): Promise<Lib2048>;
