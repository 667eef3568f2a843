using System.Runtime.CompilerServices;
using second = Go.example_1com_sample_second_;
using workers = Go.example_1com_sample_workers_;

// Each first use is in a lambda, so that the thread that runs it is the first to meet the package.
static partial class Scenarios
{
    public static void InitialisesInOrder()
    {
        Together(() => sample.Greet(""));
        Together(() => Same<string>("first second workers sample", first.Order));
    }

    public static void InitialisesOnceFromManyThreads()
    {
        Together(
            () => Same(true, second.Ready()),
            () => Same(true, second.Ready()),
            () => Same(42, workers.Get()),
            () => Same(42, workers.Total),
            () => Same(true, workers.Names.Get("workers")),
            () => sample.Greet(""),
            () => sample.Join([]));
        Together(() => Matches("^first (second workers|workers second) sample$", first.Order));
    }

    public static void InitialisesWithTheHelpOfAnotherPackage() => Together(() => Same(42, Go.example_1com_sample_helped_.Answer));

    public static void InitialisesOnRequest()
    {
        Library.Initialise("example.com/sample/indirect");
        Together(() => Same(42, Go.example_1com_sample_indirect_.Answer));
        Throws<ArgumentException>(() => Library.Initialise("example.com/none"));
    }

    public static void AFailedInitialiserFailsEachUse()
    {
        for (int i = 0; i < 2; i++) Same("panic: no start", PanicException.From(Throws<Exception>(UseBroken))?.Message);
    }

    public static void LeavesTheProcessAlone()
    {
        string before = Dispositions();
        Together(sample.Idle, () => Go.fmt_.Print([]), () => Go.time_.Sleep(new(200_000_000)));
        Together(() => Same<string>(nameof(LeavesTheProcessAlone), Go.os_.Args[1]));
        Same(before, Dispositions());
    }

    public static void ManyThreadsBlock() => Parallel.For(0, 32, _ =>
    {
        nint sum = 0;
        foreach (var tick in sample.Ticks(200)) sum += tick;
        Same(19900, sum);
    });

    public static void RefusesTwoVersions()
    {
        // As a package of a third solution would.
        Versions.Expect("github.com/yuin/goldmark", "v1.0.0");
        var thrown = Throws<Exception>(UseGoldmark).GetBaseException();
        Matches("goldmark v1.0.0 and with github.com/yuin/goldmark v1.8.7$", thrown.Message);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void UseGoldmark() => Go.github_1com_yuin_goldmark_.New([]);

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void UseBroken() => Go.example_1com_sample_broken_.Use();

    static string Dispositions() => string.Concat(File.ReadLines("/proc/self/status").Where(line => line.StartsWith("SigIgn") || line.StartsWith("SigCgt")));

    static void Together(params Action[] actions) =>
        Task.WaitAll(actions.Select(action => Task.Factory.StartNew(action, TaskCreationOptions.LongRunning)));
}
