using fmt = Go.fmt_;

namespace Go;

/// <summary>A generic type has methods, and may refer to itself.</summary>
public static partial class main_ {
    [Struct("tree")]
    public partial struct tree<K, V> {
        public K key;
        public V value;
        public RawPtr field2_;
        [UnscopedRef]
        [Field("left", Index = 2, Storage = "field2_")]
        public ref Ptr<tree<K, V>> left => ref Unsafe.As<RawPtr, Ptr<tree<K, V>>>(ref field2_);
        public RawPtr field3_;
        [UnscopedRef]
        [Field("right", Index = 3, Storage = "field3_")]
        public ref Ptr<tree<K, V>> right => ref Unsafe.As<RawPtr, Ptr<tree<K, V>>>(ref field3_);

        public static Ptr<tree<K, V>> put(Ptr<tree<K, V>> t, K key, V value) {
            if (t.IsNil) {
                return New(new tree<K, V> { key = key, value = value });
            } else if (Generic.Less(key, t.V.key)) {
                var t_ = tree<K, V>.put(t.V.left, key, value);
                t.V.left = t_;
            } else {
                var t2_ = tree<K, V>.put(t.V.right, key, value);
                t.V.right = t2_;
            }
            return t;
        }

        public static Slice<V> values(Ptr<tree<K, V>> t) {
            if (t.IsNil) {
                return default;
            }
            return AppendSlice(Append(tree<K, V>.values(t.V.left), t.V.value), tree<K, V>.values(t.V.right));
        }
    }

    public static void main() {
        Ptr<tree<Str, double>> t = default;
        fmt.Printf(S("%v %T\n"u8), SliceOf(new Any[] { ToAny<Slice<double>>(tree<Str, double>.values(tree<Str, double>.put(tree<Str, double>.put(tree<Str, double>.put(t, S("m"u8), 1.0), S("z"u8), 2.0), S("a"u8), 3.0))), ToAny<Ptr<tree<Str, double>>>(t) }));
    }
}
