// What gosharp adds to package context for C# callers: cancellation tokens as contexts, and back.

using System.Threading;

namespace Go;

public static partial class context_
{
    public partial struct Context
    {
        /// <summary>A context that is cancelled when the token is.</summary>
        public static implicit operator Context(CancellationToken token)
        {
            if (!token.CanBeCanceled) return Background();
            var (context, cancel) = WithCancel(Background());
            token.Register(cancel.v);
            return context;
        }

        /// <summary>A token that is cancelled when the context is done.</summary>
        public static explicit operator CancellationToken(Context context)
        {
            if (!context.Err().v.IsNil) return new(canceled: true);
            if (context.Done().v == null) return CancellationToken.None;
            var source = new CancellationTokenSource();
            // The token's callbacks run on the thread pool, where one that throws ends no goroutine.
            AfterFunc(context, () => source.CancelAsync());
            return source.Token;
        }
    }
}
