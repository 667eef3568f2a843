// Comments stay comments whatever they hold, and those that document a declaration become XML docs.

namespace Go;

/// <summary>The package's doc is its class's.</summary>
public static partial class main_ {
    /// <summary>Sizer is documented: a &lt; b &amp;&amp; c &gt; d, */ and &lt;/summary&gt; are text.</summary>
    /// <remarks>
    /// <para>So is an example:</para>
    /// <code>var s Sizer = box{}</code>
    /// </remarks>
    [Interface("Sizer")]
    public partial struct Sizer {
        readonly object owner_;
        readonly nint bits_;
        readonly nint itab_;
        public readonly Any v => new Any(owner_, bits_, itab_);

        public Sizer(Any v) => (owner_, bits_, itab_) = (v.Owner, v.Bits, v.Table);

        /// <summary>Size has a doc, and named parameters.</summary>
        public unsafe nint Size(nint scale, bool v, Str @string) => ((delegate*<RawPtr, nint, bool, Str, nint>)Any.Method(itab_, 0))(new RawPtr(owner_, bits_), scale, v, @string);
    }

    // An alias has no declaration in C#, and its comment documents nothing else.

    [Struct("box")]
    public partial struct box {
        /// <summary>A field's comment is its doc.</summary>
        public nint side;

        //go:noinline
        /// <summary>Size is one line to Go,&#x2028;println("and") &#x85;println("to C#") \u0001.</summary>
        [MethodImpl(MethodImplOptions.NoInlining)]
        public static nint Size(box b, nint scale, bool blank_, Str blank2_) {
            // / Three slashes,
            //println("or another line end"), change nothing.
            return b.side * scale;
        }
    }

    public static Func<nint, nint> @double => double_lazy_.Value_;

    static class double_lazy_ {
        public static readonly Func<nint, nint> Value_ = (n) => {
            // A function in a variable keeps its comments.
            return 2 * n;
        };
    }

    public static void main() {
        var s = ToIface<box, Sizer>(new box { side = 3 });
        Println([ToAny<nint>(@double(s.Size(2, true, default)))]);
    }

    // So does the end of the file.
}
