// lib2048.h for C#. That header describes each call and field, under the same name.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Lib2048
{
    public enum Status
    {
        Ok, InvalidSize, InvalidTile, InvalidRules, InvalidGenerator, InvalidCell, InvalidArgument, InvalidText,
        TooLarge, IllegalMove, Damaged, NewerVersion, Incompatible, OutOfMemory = 100, InternalError
    }

    public enum Direction { Up, Right, Down, Left }
    public enum EventKind { Slide, Merge, Spawn, Remove }
    public enum Grade { Best, Good, Inaccuracy, Mistake, Blunder }

    // The fields are in the order of the C structures. A bool is marshalled as four bytes.

    public struct State
    {
        public ulong Score, MoveCount, Target;
        public int Rows, Columns, LegalMoves, MovesLeft, RemovesLeft, SwapsLeft;
        public bool IsOver, CanRevive, HasWon, IsPausedAtWin, CanUndo, CanRedo;
    }

    public struct Cell
    {
        public ulong Value;
        public uint Id;
        public int Rank;
        public bool IsWall;
        public int Row, Column;
    }

    public struct TileEvent
    {
        public ulong Value;
        public uint Id;
        public int Rank;
        public EventKind Kind;
        public int Row, Column, FromRow, FromColumn;
        public uint AbsorbedId;
        public bool IsUndone;
    }

    public struct Estimate
    {
        public double Value, Error;
    }

    public struct ReviewedMove
    {
        public double Value, Loss, Luck;
        public ulong Step;
        public Direction Played, Best;
        public Grade Grade;
        public bool IsInPoints;
    }

    public sealed class Lib2048Exception : Exception
    {
        public readonly Status Status;

        internal Lib2048Exception(Status status, string message) : base(message) { Status = status; }
    }

    /// A call that gives a bool gives false if the game does not allow it now. Any other failure is thrown.
    public sealed class Game : SafeHandle
    {
        Game() : base(IntPtr.Zero, true) { }

        public static Game Create(int rows, int columns, ulong seed) =>
            Native.Get(Native.lib2048_game_create(rows, columns, seed, out Game game), game);
        public static Game FromLevel(string level) =>
            Native.Get(Native.lib2048_game_from_level(Native.Bytes(level), out Game game), game);
        public static Game FromSave(string save) =>
            Native.Get(Native.lib2048_game_from_save(Native.Bytes(save), out Game game), game);
        public Game Copy() => Native.Get(Native.lib2048_game_copy(this, out Game game), game);

        public bool Play(Direction direction) => Native.Allowed(Native.lib2048_game_play(this, direction));
        public bool UseRemove(int row, int column) => Native.Allowed(Native.lib2048_game_use_remove(this, row, column));
        public bool UseSwap(int row, int column, int otherRow, int otherColumn) =>
            Native.Allowed(Native.lib2048_game_use_swap(this, row, column, otherRow, otherColumn));
        public bool Undo() => Native.Allowed(Native.lib2048_game_undo(this));
        public bool Redo() => Native.Allowed(Native.lib2048_game_redo(this));
        public bool KeepPlaying() => Native.Allowed(Native.lib2048_game_keep_playing(this));
        public bool Retry() => Native.Allowed(Native.lib2048_game_retry(this));
        public bool Restart() => Native.Allowed(Native.lib2048_game_restart(this));

        public State State => Native.Get(Native.lib2048_game_state(this, out State state), state);
        public Cell[] Cells() => Native.List((Cell[] cells, out int count) =>
            Native.lib2048_game_cells(this, cells, cells.Length, out count));
        public TileEvent[] Events() => Native.List((TileEvent[] events, out int count) =>
            Native.lib2048_game_events(this, events, events.Length, out count));

        public string Save() => CopyOf(Native.Get(Native.lib2048_game_save(this, out IntPtr text), text));
        public string Replay() => CopyOf(Native.Get(Native.lib2048_game_replay(this, out IntPtr text), text));

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.lib2048_game_free(handle);
            return true;
        }

        string CopyOf(IntPtr text)
        {
            string copy = Native.Text(text);
            GC.KeepAlive(this); // The text is the game's.
            return copy;
        }
    }

    public sealed class Coach : SafeHandle
    {
        Coach() : base(IntPtr.Zero, true) { }

        public static Coach Create() => Native.Get(Native.lib2048_coach_create(out Coach coach), coach);

        /// Null if the game is over.
        public Direction? Hint(Game game, double seconds) =>
            Native.Allowed(Native.lib2048_coach_hint(this, game, seconds, out var move)) ? move : (Direction?)null;
        public Estimate Chance(Game game, double seconds) =>
            Native.Get(Native.lib2048_coach_chance(this, game, seconds, out Estimate chance), chance);

        public ReviewedMove[] Review(string replay, out double accuracy)
        {
            double found = 0;
            ReviewedMove[] list = Native.List((ReviewedMove[] moves, out int count) =>
                Native.lib2048_coach_review(this, Native.Bytes(replay), moves, moves.Length, out count, out found));
            accuracy = found;
            return list;
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.lib2048_coach_free(handle);
            return true;
        }
    }

    static class Native
    {
        const string Library = "lib2048_c";

        public static T Get<T>(Status status, T value)
        {
            if (status != Status.Ok) throw new Lib2048Exception(status, Text(lib2048_error_message()));
            return value;
        }

        public static bool Allowed(Status status) => status != Status.IllegalMove && Get(status, true);

        public delegate Status Lister<T>(T[] items, out int count);

        /// The first call, with no room, only finds the length.
        public static T[] List<T>(Lister<T> list)
        {
            Status status = list(new T[0], out int count);
            var items = new T[status == Status.TooLarge ? count : 0];
            return Get(status == Status.TooLarge ? list(items, out count) : status, items);
        }

        public static byte[] Bytes(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + '\0');

        // A function that was declared to give a string would have the runtime free the library's text.
        public static string Text(IntPtr text) => Marshal.PtrToStringUTF8(text);

        [DllImport(Library)] static extern IntPtr lib2048_error_message();

        [DllImport(Library)]
        public static extern Status lib2048_game_create(int rows, int columns, ulong seed, out Game game);
        [DllImport(Library)] public static extern Status lib2048_game_from_level(byte[] level, out Game game);
        [DllImport(Library)] public static extern Status lib2048_game_from_save(byte[] save, out Game game);
        [DllImport(Library)] public static extern Status lib2048_game_copy(Game original, out Game game);
        [DllImport(Library)] public static extern void lib2048_game_free(IntPtr game);

        [DllImport(Library)] public static extern Status lib2048_game_play(Game game, Direction direction);
        [DllImport(Library)] public static extern Status lib2048_game_use_remove(Game game, int row, int column);
        [DllImport(Library)]
        public static extern Status lib2048_game_use_swap(Game game, int row, int column, int row2, int column2);
        [DllImport(Library)] public static extern Status lib2048_game_undo(Game game);
        [DllImport(Library)] public static extern Status lib2048_game_redo(Game game);
        [DllImport(Library)] public static extern Status lib2048_game_keep_playing(Game game);
        [DllImport(Library)] public static extern Status lib2048_game_retry(Game game);
        [DllImport(Library)] public static extern Status lib2048_game_restart(Game game);

        [DllImport(Library)] public static extern Status lib2048_game_state(Game game, out State state);
        [DllImport(Library)]
        public static extern Status lib2048_game_cells(Game game, [Out] Cell[] cells, int capacity, out int count);
        [DllImport(Library)]
        public static extern Status lib2048_game_events(Game game, [Out] TileEvent[] list, int capacity, out int count);
        [DllImport(Library)] public static extern Status lib2048_game_save(Game game, out IntPtr text);
        [DllImport(Library)] public static extern Status lib2048_game_replay(Game game, out IntPtr text);

        [DllImport(Library)] public static extern Status lib2048_coach_create(out Coach coach);
        [DllImport(Library)] public static extern void lib2048_coach_free(IntPtr coach);
        [DllImport(Library)]
        public static extern Status lib2048_coach_hint(Coach coach, Game game, double seconds, out Direction direction);
        [DllImport(Library)]
        public static extern Status lib2048_coach_chance(Coach coach, Game game, double seconds, out Estimate chance);
        [DllImport(Library)]
        public static extern Status lib2048_coach_review(Coach coach, byte[] replay, [Out] ReviewedMove[] moves,
                                                         int capacity, out int count, out double accuracy);
    }
}
