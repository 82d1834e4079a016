// The same as play.cpp, through P/Invoke.
using System;
using Lib2048;

static class Play
{
    static void PrintLine(params object[] fields)
    {
        foreach (object field in fields)
            Console.Write((field is bool || field is Enum ? Convert.ToInt32(field) : field) + " ");
        Console.WriteLine();
    }

    static int Millionths(double number) => (int)(number * 1e6);

    static void PrintGame(Game game)
    {
        State s = game.State;
        PrintLine("state", s.Score, s.MoveCount, s.Target, s.Rows, s.Columns, s.LegalMoves, s.MovesLeft,
                  s.RemovesLeft, s.SwapsLeft, s.IsOver, s.CanRevive, s.HasWon, s.IsPausedAtWin, s.CanUndo, s.CanRedo);
        foreach (Cell c in game.Cells()) PrintLine("cell", c.Row, c.Column, c.Value, c.Id, c.Rank, c.IsWall);
        foreach (TileEvent e in game.Events())
            PrintLine("event", e.Kind, e.Value, e.Id, e.Rank, e.FromRow, e.FromColumn, e.Row, e.Column,
                      e.AbsorbedId, e.IsUndone);
    }

    static Game SaveAndResume(Game game)
    {
        string save = game.Save();
        PrintLine("save", save);
        game.Dispose();
        return Game.FromSave(save);
    }

    static void PrintAdvice(Coach coach, Game game)
    {
        using (Game copy = game.Copy())
        {
            Direction hint = coach.Hint(copy, 0).Value;
            Estimate chance = coach.Chance(copy, 0);
            PrintLine("advice", hint, Millionths(chance.Value), Millionths(chance.Error));
        }
    }

    static void PrintReview(Coach coach, Game game)
    {
        ReviewedMove[] moves = coach.Review(game.Replay(), out double accuracy);
        PrintLine("accuracy", Millionths(accuracy));
        foreach (ReviewedMove m in moves)
            PrintLine("move", m.Step, m.Played, m.Best, m.Grade, Millionths(m.Value), Millionths(m.Loss),
                      Millionths(m.Luck), m.IsInPoints);
    }

    static bool Obey(Game game, string command)
    {
        switch (command[0])
        {
            case 'x': return game.UseRemove(command[1] - '0', command[2] - '0');
            case 'e': return game.UseSwap(command[1] - '0', command[2] - '0', command[3] - '0', command[4] - '0');
            case 'u': return game.Undo();
            case 'y': return game.Redo();
            case 'c': return game.KeepPlaying();
            case 't': return game.Retry();
            case 'r': return game.Restart();
            default: return game.Play((Direction)(command[0] - '0'));
        }
    }

    static void ExpectRefusal(Func<Game> make, Status status, string cause)
    {
        try { make(); }
        catch (Lib2048Exception error) when (error.Status == status && error.Message.Contains(cause)) { return; }
        throw new Exception("There was no refusal with " + cause);
    }

    static void Main(string[] arguments)
    {
        ExpectRefusal(() => Game.Create(4, 17, 0), Status.InvalidSize, "4x17");
        ExpectRefusal(() => Game.FromLevel("tiles: zw\u00f6lf\n2 2\n. ."), Status.InvalidText, "zw\u00f6lf");
        ExpectRefusal(() => Game.FromSave(null), Status.InvalidArgument, "save is null");

        Game game = Game.FromLevel(arguments[0]);
        Coach coach = Coach.Create();
        for (string rest = arguments[1]; rest != ""; rest = rest.Substring(rest[0] == 'x' ? 3 : rest[0] == 'e' ? 5 : 1))
        {
            if (rest[0] == 's') game = SaveAndResume(game);
            else if (rest[0] == '?') PrintAdvice(coach, game);
            else if (rest[0] == '!') PrintReview(coach, game);
            else
            {
                bool isDone = Obey(game, rest);
                PrintLine(rest[0], isDone);
                if (isDone) PrintGame(game);
            }
        }
        PrintLine("replay", game.Replay());
    }
}
