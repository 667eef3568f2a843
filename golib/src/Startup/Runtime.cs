using System;

namespace Golib;

/// <summary>Starts a converted program.</summary>
public static class Runtime
{
    /// <summary>Runs the initialisers and <c>main</c> as the first goroutine. The process ends from there, so this never returns.</summary>
    public static int Run(string[] args, Action initialise, Action main) => Start(args, new Goroutine(() =>
    {
        initialise();
        main();
        Process.Exit(0);
    }));

    /// <summary>The same with the twin of <c>main</c>.</summary>
    public static int Run(string[] args, Action initialise, Func<Work> main) => Start(args, new Goroutine(async Work () =>
    {
        initialise();
        await main();
        Process.Exit(0);
    }));

    static int Start(string[] args, Goroutine main)
    {
        Process.ManagedArguments = args;
        Signals.SetDefaults();
        StandardFiles.DropCopies();
        main.IsMain = true;
        Scheduler.Start(Scheduler.Register(main));
        while (true) Signals.AwaitQuit();
    }
}
