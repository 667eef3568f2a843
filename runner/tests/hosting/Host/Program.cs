// Runs the scenario that its argument names. Each is a process of its own, since packages initialise once.

global using Golib;
global using Golib.Interop;
global using static Checks;
global using first = Go.example_1com_sample_first_;
global using io = Go.io_;
global using sample = Go.example_1com_sample_;

typeof(Scenarios).GetMethod(args[0])!.CreateDelegate<Action>()();
Console.WriteLine("done");

static class Checks
{
    public static void Same<T>(T expected, T found)
    {
        if (!Equals(expected, found)) throw new Exception($"expected {expected}, found {found}");
    }

    public static void Matches(string pattern, string text)
    {
        if (!System.Text.RegularExpressions.Regex.IsMatch(text, pattern)) throw new Exception($"expected {pattern}, found {text}");
    }

    public static E Throws<E>(Action action) where E : Exception
    {
        try
        {
            action();
        }
        catch (E thrown)
        {
            return thrown;
        }
        throw new Exception($"expected {typeof(E)}");
    }
}
