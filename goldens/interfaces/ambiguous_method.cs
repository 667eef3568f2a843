namespace Go;

/// <summary>An assertion fails where the promoted method is ambiguous or hidden by a field.</summary>
public static partial class main_ {
    [Struct("left")]
    public partial struct left {
    }

    [Struct("right")]
    public partial struct right {
    }

    public partial struct left {
        public static Str Name(left blank_) {
            return S("left"u8);
        }
    }

    public partial struct right {
        public static Str Name(Ptr<right> blank_) {
            return S("right"u8);
        }
    }

    [Struct("both")]
    public partial struct both {
        [Field("left", Embedded = true, Index = 0)]
        public ref main_.left left => ref Zero<main_.left>();
        [Field("right", Embedded = true, Index = 1)]
        public ref main_.right right => ref Zero<main_.right>();
    }

    [Struct("hidden")]
    public partial struct hidden {
        [Field("left", Embedded = true, Index = 0)]
        public ref main_.left left => ref Zero<main_.left>();
        public nint Name;
    }

    [Struct("nearer")]
    public partial struct nearer {
        [Field("both", Embedded = true, Index = 0)]
        public ref main_.both both => ref Zero<main_.both>();
        [Field("left", Embedded = true, Index = 1)]
        public ref main_.left left => ref Zero<main_.left>();
    }

    [Struct("byValue")]
    public partial struct byValue {
        [Field("right", Embedded = true, Index = 0)]
        public ref main_.right right => ref Zero<main_.right>();
    }

    public static void main() {
        {
            var t_ = SliceOf(new Any[] { ToAny<both>(default), ToAny<Ptr<both>>(NoSize<both>()), ToAny<hidden>(default), ToAny<nearer>(default), ToAny<byValue>(default), ToAny<Ptr<byValue>>(NoSize<byValue>()) });
            for (nint i_ = 0; i_ < t_.Len; i_++) {
                var v = t_.Unchecked(i_);
                {
                    var (n, ok) = v.TryAssert<Interface_Name_4e2e123a_<Str>>();
                    if (ok) {
                        Println([ToAny<Str>(n.Name())]);
                    } else {
                        Println([ToAny<Str>(S("no method"u8))]);
                    }
                }
            }
        }
    }
}
