namespace Go;

/// <summary>A named integer keeps its type and its width through every operator.</summary>
public static partial class main_ {
    [Named("level")]
    public partial struct level {
        public byte v;

        public level(byte v) => this.v = v;
    }

    [Named("offset")]
    public partial struct offset {
        public nint v;

        public offset(nint v) => this.v = v;
    }

    public partial struct level {
        public static level twice(level l) {
            return new level((byte)(l.v * 2));
        }
    }

    public static void main() {
        var a = new level(10);
        var b = new level(200);
        Println([ToAny<level>(new level((byte)(a.v - b.v))), ToAny<level>(level.twice(new level((byte)(a.v - b.v)))), ToAny<level>(new level((byte)(level.twice(b).v / a.v))), ToAny<level>(new level((byte)(~a.v))), ToAny<level>(new level((byte)((byte)Shr(b.v, a.v) % 7))), ToAny<bool>(a.v < b.v)]);
        var o = new offset(1);
        o.v++;
        Println([ToAny<Str>(SliceOf(new Str[] { S("a"u8), S("b"u8), S("c"u8) })[o.v]), ToAny<nint>(Shl((nint)1, ShiftCount(o.v))), ToAny<offset>(new offset(-o.v)), ToAny<nint>(MakeSlice<nint>(o.v).Len)]);
    }
}
