using System;

namespace Golib;

/// <summary>Starts a converted program.</summary>
public static class Runtime
{
    /// <summary>Runs the initialisers and <c>main</c> as the first goroutine. The process ends from there, so this never returns.</summary>
    public static int Run(string[] args, Action initialise, Action main)
    {
        Process.ManagedArguments = args;
        Signals.SetDefaults();
        StandardFiles.DropCopies();
        Scheduler.Start(Scheduler.Register(new Goroutine(() =>
        {
            initialise();
            main();
            Process.Exit(0);
        })
        { IsMain = true }));
        while (true) Signals.AwaitQuit();
    }
}
