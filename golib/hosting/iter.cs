// What gosharp adds to package iter for C# callers: iterators as enumerables, and back.

using System.Collections;
using System.Collections.Generic;
using iter = Go.iter_;

namespace Go
{
    public static partial class iter_
    {
        public partial struct Seq<V> : IEnumerable<V>
        {
            public IEnumerator<V> GetEnumerator()
            {
                var (next, stop) = Pull(this);
                try
                {
                    while (next() is (var value, true)) yield return value;
                }
                finally
                {
                    stop();
                }
            }

            IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        }

        public partial struct Seq2<K, V> : IEnumerable<(K, V)>
        {
            public IEnumerator<(K, V)> GetEnumerator()
            {
                var pairs = v;
                return new Seq<(K, V)>(yield => pairs((key, value) => yield((key, value)))).GetEnumerator();
            }

            IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        }
    }
}

namespace Golib.Interop
{
    /// <summary>C#'s sequences as Go's iterators.</summary>
    public static class Sequences
    {
        public static iter.Seq<V> ToSeq<V>(this IEnumerable<V> values) => new(yield =>
        {
            foreach (var value in values)
            {
                if (!yield(value)) return;
            }
        });

        public static iter.Seq2<K, V> ToSeq2<K, V>(this IEnumerable<(K, V)> pairs) =>
            new(yield => pairs.ToSeq().v(pair => yield(pair.Item1, pair.Item2)));
    }
}
